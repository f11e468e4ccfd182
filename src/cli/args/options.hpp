#pragma once

#include <span>

#include "cli/settings.hpp"

namespace sudoku::cli {

using Choices = std::span<const std::string_view>;

/// One table of these is behind the parser, the help, the man page and the completions.
struct Option {
  /// Without dashes.
  std::string_view name;
  char letter;
  /// What the help calls its value. Empty for a flag.
  std::string_view value;
  /// The words that the value may be. None if it is a number, a name or a file.
  Choices choices;
  std::string_view help;
  /// Throws a `UsageError` for a bad value.
  void (*apply)(const Option& self, std::string_view value, Settings& settings);

  /// "-f, --format FORMAT"
  std::string synopsis() const;
  bool takes_file() const { return value == "FILE"; }
  /// Of choices, with commas between.
  bool takes_list() const { return value.ends_with(']'); }
};

std::span<const Option> all_options();

/// A whole number in decimal. `what` names it in the `UsageError`.
std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t least = 0,
                           std::uint64_t most = ~std::uint64_t{0});

}  // namespace sudoku::cli
