#pragma once

#include "cli/options.hpp"
#include "cli/status.hpp"

namespace sudoku::cli {

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands;
  /// Lists with spaces between. The options that all commands have are not named here.
  std::string_view own_options;
  std::string_view formats;
  /// Paragraphs and example lines, for the help and the man page.
  std::string_view description;
  std::string_view examples;
  Exit (*run)(const Settings& settings);

  std::vector<Option> options() const;
};

/// The first is the default.
std::span<const Command* const> all_commands();

}  // namespace sudoku::cli
