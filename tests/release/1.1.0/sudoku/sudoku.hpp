// The library's whole interface. Every function is safe to call from many threads at once. None of
// them prints, exits, reads the environment or starts a thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sudoku/grid.hpp"

namespace sudoku {

struct ParseError {
  /// Of the byte at fault, from 0. It is the text's size if cells are missing.
  std::size_t offset;
  std::string reason;
};

/// Reads 81 cells: 1 to 9, and any of `.0_-*xX?` for a blank. Spaces, line ends, commas and `|`
/// may stand between them.
std::variant<Grid, ParseError> parse(std::string_view text);

/// 81 characters, with `.` for a blank.
std::string to_string(const Grid& grid);

/// A solution, if there is one. A grid with a value above 9 has none. Which of several it is may
/// depend on the processor and the version.
std::optional<Grid> solve(const Grid& puzzle);

/// The number of solutions, or `limit` if there are that many or more. 0 is no limit.
std::uint64_t count(const Grid& puzzle, std::uint64_t limit);

struct Result {
  /// As from `count`.
  std::uint64_t count = 0;
  /// One of the solutions, or all blanks if there is none.
  Grid solution{};
};

/// Solves many puzzles side by side, which is many times as fast as one at a time. A `limit`
/// of 1 finds a solution, and 2 also tells whether it is the only one.
std::vector<Result> solve_batch(std::span<const Grid> puzzles, std::uint64_t limit = 1);

}  // namespace sudoku
