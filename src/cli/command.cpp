#include "cli/command.hpp"

#include "cli/commands/commands.hpp"
#include "text/words.hpp"

namespace sudoku::cli {

std::vector<Option> Command::options() const {
  const std::string names =
      std::string(own_options) + " format threads quiet stats kernel color help version";
  const std::vector<std::string_view> wanted = text::split(names, ' ');
  std::vector<Option> options;
  for (Option option : all_options()) {
    if (option.name == "format") option.choices = formats;
    if (std::ranges::count(wanted, option.name) > 0) options.push_back(option);
  }
  return options;
}

std::span<const Command* const> all_commands() { return kCommands; }

}  // namespace sudoku::cli
