#pragma once

#include "cli/args/options.hpp"
#include "cli/run/tally.hpp"

namespace sudoku::cli {

inline constexpr std::string_view kInputs = "[INPUT...]";

template <Format... Formats>
inline constexpr std::array kNamesOf{output::kFormatNames[static_cast<std::size_t>(Formats)]...};
inline constexpr Choices kGridFormats =
    kNamesOf<Format::kAuto, Format::kLine, Format::kGrid, Format::kBox, Format::kMarks,
             Format::kCsv, Format::kJson>;
inline constexpr Choices kValueFormats =
    kNamesOf<Format::kAuto, Format::kLine, Format::kCsv, Format::kJson>;

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands;
  /// With spaces between. Those of all commands, or of all that read, are not named here.
  std::string_view own_options;
  /// Whether it has the options that set requirements, as `check` has.
  bool has_requirements = false;
  Choices formats;
  /// Paragraphs and example lines, for the help and the man page.
  std::string_view description;
  std::string_view examples;
  Exit (*run)(const Settings& settings);

  std::vector<Option> options() const;
  bool is_own(const Option& option) const;
};

/// The first is the default.
std::span<const Command* const> all_commands();

}  // namespace sudoku::cli
