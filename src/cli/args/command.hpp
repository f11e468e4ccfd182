#pragma once

#include "cli/args/options.hpp"
#include "cli/run/tally.hpp"

namespace sudoku::cli {

/// The operands of every command that reads puzzles.
inline constexpr std::string_view kInputs = "[INPUT...]";

template <Format... Formats>
inline constexpr std::array kNamesOf{output::kFormatNames[static_cast<std::size_t>(Formats)]...};
inline constexpr Choices kGridFormats =
    kNamesOf<Format::kAuto, Format::kLine, Format::kGrid, Format::kBox, Format::kMarks,
             Format::kCsv, Format::kJson>;
inline constexpr Choices kValueFormats =
    kNamesOf<Format::kAuto, Format::kLine, Format::kCsv, Format::kJson>;

/// Describes one command for the parser, the help, the man page and the completions.
struct Command {
  std::string_view name;
  /// A second name that is accepted, but not listed. It may be empty.
  std::string_view other_spelling;
  std::string_view summary;
  std::string_view operands;
  /// The names of the command's options, with spaces between them. The options that all commands
  /// share, or all that read puzzles, are not listed.
  std::string_view own_options;
  /// Whether the command has the options that set requirements, as `check` has.
  bool has_requirements = false;
  Choices formats;
  /// The help and the man page show this paragraph, and these lines of examples.
  std::string_view description;
  std::string_view examples;
  Exit (*run)(const Settings& settings);

  bool is_called(std::string_view word) const {
    return word == name || (word == other_spelling && !word.empty());
  }
  /// Returns all the options that the command takes.
  std::vector<Option> options() const;
  bool is_own(const Option& option) const;
};

using Commands = std::span<const Command* const>;

}  // namespace sudoku::cli
