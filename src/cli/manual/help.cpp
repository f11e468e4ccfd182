#include "cli/manual/help.hpp"

#include "cli/commands/commands.hpp"
#include "cli/facts/table.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

constexpr std::size_t kWidth = 80;
constexpr std::size_t kMostChoicesShown = 12;

/// Returns `start` and then the text, in lines that fit the width. Further lines are indented as
/// far as `start` is long.
std::string wrapped(std::string start, std::string_view text) {
  const std::size_t indent = start.size();
  std::size_t line_start = 0;
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find(' '), text.size());
    if (start.size() - line_start + 1 + end > kWidth) {
      line_start = start.size() + 1;
      start += '\n' + std::string(indent, ' ');
    }
    if (start.size() - line_start > indent) start += ' ';
    start += text.substr(0, end);
  }
  return start + '\n';
}

std::string options_of(const Command& command) {
  std::string list;
  for (const Command::Section& section : command.sections()) {
    list += say("\n{}:\n", section.heading);
    for (const Option& option : section.options) {
      list += wrapped(say("  {:<30}  ", (option.letter == 0 ? "    " : "") + option.synopsis()),
                      describe(option));
    }
  }
  return list;
}

bool takes_facts(const Option& option) { return std::ranges::equal(option.choices, fact_names()); }

std::string facts_of(const Command& command) {
  if (std::ranges::none_of(command.shown_options(), takes_facts)) return "";
  std::string list = "\nFacts:\n";
  for (const Fact& fact : all_facts()) list += wrapped(say("  {:<14}", fact.name), fact.help);
  return list;
}

std::string commands_for(Purpose purpose) {
  std::string list;
  for (const Command* command : kCommands) {
    if (command->purpose == purpose) list += say("  {:<12}{}\n", command->name, command->summary);
  }
  return list;
}

}  // namespace

std::string describe(const Option& option) {
  const Choices& choices = option.choices;
  if (choices.empty()) return std::string(option.help);
  if (takes_facts(option)) return say("{}; see the facts below", option.help);
  if (choices.size() > kMostChoicesShown)
    return say("{}, such as {}", option.help, choices[kMostChoicesShown]);
  return say("{}: {}", option.help, text::list_of(choices, "or"));
}

std::string general_help() {
  return say(R"(sudoku: {}

Usage: sudoku [COMMAND] [OPTIONS] [INPUT...]

{}
Solve puzzles (solve is the default command):
{}
Check and edit files of puzzles:
{}
Make puzzles:
{}
Examples:
  sudoku puzzles.txt > solutions.txt
  sudoku hint today.txt mine.txt
  sudoku check --distinct bank/
  sudoku generate 24 --difficulty medium -f html --answers > booklet.html

'sudoku help COMMAND' has the options of a command, and more examples.
{})",
             kTagline, wrapped("", kAboutInputs), commands_for(Purpose::kSolving),
             commands_for(Purpose::kChecking), commands_for(Purpose::kMaking),
             wrapped("", kAboutManual));
}

std::string help_for(const Command& command) {
  return say("Usage: sudoku {} [OPTIONS] {}\n\n{}\nExamples:\n  {}\n{}{}\n{}", command.name,
             command.operands, wrapped("", command.description),
             text::join(text::split(command.examples, '\n'), "\n  "), options_of(command),
             facts_of(command), wrapped("", kAboutExitStatus));
}

}  // namespace sudoku::cli
