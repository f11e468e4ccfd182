#include "cli/manual/help.hpp"

#include "cli/commands/commands.hpp"
#include "cli/facts/table.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

constexpr std::size_t kWidth = 80;
constexpr std::size_t kMostChoicesShown = 12;

/// Continues a line that has `start`, and indents further lines as far.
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
  for (const Option& option : command.options()) {
    list += wrapped(say("  {:<30}  ", (option.letter == 0 ? "    " : "") + option.synopsis()),
                    describe(option));
  }
  return list;
}

std::string facts_of(const Command& command) {
  if (!command.has_requirements) return "";
  std::string list = "\nFacts:\n";
  for (const Fact& fact : all_facts()) list += wrapped(say("  {:<14}", fact.name), fact.help);
  return list;
}

std::string indented(std::string_view lines) {
  std::string result = "  ";
  for (const char symbol : lines) (result += symbol) += symbol == '\n' ? "  " : "";
  return result + '\n';
}

}  // namespace

std::string describe(const Option& option) {
  const Choices choices = option.choices;
  if (choices.empty()) return std::string(option.help);
  if (choices.data() == fact_names().data()) return say("{}; see the facts below", option.help);
  if (choices.size() > kMostChoicesShown)
    return say("{}, such as {}", option.help, choices[kMostChoicesShown]);
  return say("{}: {}", option.help, text::list_of({choices.begin(), choices.end()}, "or"));
}

std::string general_help() {
  std::string commands;
  for (const Command* command : kCommands) {
    commands += say("  {:<12}{}\n", command->name, command->summary);
  }
  const Command& solve = *kCommands.front();
  return say(
      "sudoku: {}\n\nUsage: sudoku [COMMAND] [OPTIONS] [INPUT...]\n\n{}\nCommands (the default is "
      "solve; see 'sudoku COMMAND --help'):\n{}\nOptions of solve:\n{}\nExamples:\n{}{}\n{}",
      kTagline, wrapped("", kAboutInputs), commands, options_of(solve), indented(solve.examples),
      indented(
          "sudoku check --distinct bank.csv\nsudoku generate 10 --difficulty hard | sudoku rate"),
      wrapped("", kAboutExitStatus));
}

std::string help_for(const Command& command) {
  return say("Usage: sudoku {} [OPTIONS] {}\n\n{}\nOptions:\n{}\nExamples:\n{}\n{}", command.name,
             command.operands, wrapped("", command.description),
             options_of(command) + facts_of(command), indented(command.examples),
             wrapped("", kAboutExitStatus));
}

}  // namespace sudoku::cli
