#include "cli/commands/commands.hpp"
#include "cli/facts/table.hpp"
#include "cli/manual/help.hpp"
#include "cli/manual/manual.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::manual {
namespace {

using text::say;

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char symbol : text) {
    switch (symbol) {
      case '\'': escaped += "\\(aq"; break;
      case '-': escaped += "\\-"; break;
      case '\\': escaped += "\\e"; break;
      default: escaped += symbol;
    }
  }
  return escaped;
}

std::string section_for(const cli::Command& command) {
  std::string synopsis;
  for (const cli::Command::Section& section : command.sections()) {
    if (section.is_shared) continue;
    for (const cli::Option& option : section.options) synopsis += say("[{}] ", option.synopsis());
  }
  return say(".SS {}\n.B sudoku {}\n{}\n.PP\n{}\nFormats: {}.\n.PP\n.RS\n.EX\n{}\n.EE\n.RE\n",
             command.name, command.name, roff(synopsis + std::string(command.operands)),
             roff(command.description), text::list_of(text::split(command.formats, ' ')),
             roff(command.examples));
}

}  // namespace

std::string man_page() {
  std::string page =
      say(".TH SUDOKU 1 \"\" \"sudoku {}\"\n.SH NAME\nsudoku \\- {}\n.SH SYNOPSIS\n.B "
          "sudoku\n[COMMAND] [OPTIONS] [INPUT...]\n.SH DESCRIPTION\n{}\nA COMMAND counts only as "
          "the first argument, and the default is solve.\n"
          ".SH COMMANDS\n",
          SUDOKU_VERSION, cli::kTagline, roff(cli::kAboutInputs));
  for (const cli::Command* command : cli::kCommands) page += section_for(*command);
  page += ".SH OPTIONS\n";
  for (const cli::Option& option : cli::all_options()) {
    page += say(".TP\n\\fB{}\\fR\n{}\n", roff(option.synopsis()), roff(cli::describe(option)));
  }
  page += ".SH FACTS\n";
  for (const cli::Fact& fact : cli::all_facts())
    page += say(".TP\n\\fB{}\\fR\n{}\n", roff(fact.name), roff(fact.help));
  return page +
         say(".SH EXIT STATUS\n{}\n.SH ENVIRONMENT\nNO_COLOR and TERM=dumb turn colour off.\n"
             ".SH SEE ALSO\n{}\n",
             roff(cli::kAboutExitStatus), roff(cli::kAboutManual));
}

}  // namespace sudoku::manual
