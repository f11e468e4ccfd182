#include "cli/args/command.hpp"

#include "text/words.hpp"

namespace sudoku::cli {

namespace {

constexpr std::string_view kOfAllCommands =
    "format blank threads quiet stats kernel color help version";
constexpr std::string_view kOfReaders = "from delimiter puzzle-field solution-field lines";
constexpr std::string_view kOfRequirements =
    "allow-multiple require-solution solutions partial clues symmetry minimal difficulty score "
    "technique verify "
    "distinct exclude compare";

}  // namespace

bool Command::is_own(const Option& option) const {
  return text::is_among(option.name, own_options) ||
         (has_requirements && text::is_among(option.name, kOfRequirements));
}

std::vector<Option> Command::options() const {
  // The manual is made from these lists, so a misspelt name stops the build.
  for (const std::string_view list : {own_options, kOfAllCommands, kOfReaders, kOfRequirements}) {
    for (const std::string_view word : text::split(list, ' ')) {
      if (word.empty() || std::ranges::count(all_options(), word, &Option::name) == 1) continue;
      throw std::logic_error("there is no option " + std::string(word));
    }
  }
  std::vector<Option> options;
  for (Option option : all_options()) {
    if (option.name == "format") option.choices = formats;
    if (is_own(option) || text::is_among(option.name, kOfAllCommands) ||
        (operands == kInputs && text::is_among(option.name, kOfReaders))) {
      options.push_back(option);
    }
  }
  return options;
}

}  // namespace sudoku::cli
