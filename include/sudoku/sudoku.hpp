// Include this header for all of the library `sudoku::sudoku`. It declares parsing, solving and
// counting, and includes the rest. Every function is safe to call from many threads at once. None
// of them prints, exits or reads the environment. None starts a thread unless its `Execution`
// allows that, and none throws unless memory runs out or a callback throws.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sudoku/counting.hpp"
#include "sudoku/difficulty.hpp"
#include "sudoku/execution.hpp"
#include "sudoku/grading.hpp"
#include "sudoku/grid.hpp"
#include "sudoku/making.hpp"

namespace sudoku {

struct ParseError {
  /// The position of the byte at fault, from 0. It is the text's size if cells are missing.
  std::size_t offset;
  std::string reason;
};

/// Reads 81 cells: 1 to 9, and any of `.0_-*xX?` for a blank. Spaces, line ends, commas and `|`
/// may stand between them.
std::variant<Grid, ParseError> parse(std::string_view text);

/// Returns 81 characters, with `.` for a blank.
std::string to_string(const Grid& grid);

/// Returns a solution, if there is one. A grid with a value above 9 has none. Which of several is
/// returned may depend on the processor and the version.
std::optional<Grid> solve(const Grid& puzzle);

/// Returns the number of solutions, or `limit` if there are that many or more. If `limit` is 0,
/// all solutions are counted.
std::uint64_t count(const Grid& puzzle, std::uint64_t limit);
/// Does what `count` does, for a count that may need several threads, or a way to stop it.
[[nodiscard]] std::uint64_t count_with(const Grid& puzzle, std::uint64_t limit,
                                       const Execution& execution);

struct Result {
  /// The number of solutions, up to the limit.
  std::uint64_t count = 0;
  /// One of the solutions, or all blanks if there is none.
  Grid solution{};
};

/// Solves many puzzles side by side, which is many times as fast as one at a time. A `limit`
/// of 1 finds a solution, 2 also tells whether it is the only one, and 0 counts them all.
std::vector<Result> solve_batch(std::span<const Grid> puzzles, std::uint64_t limit = 1);

/// Does what `solve_batch` does, but writes the results into the caller's memory, which is faster.
/// The three spans must not overlap, and the puzzles must not change during the call. Returns an
/// error if they are not of one size.
[[nodiscard]] std::optional<Error> solve_into(std::span<const Grid> puzzles,
                                              std::span<Grid> solutions,
                                              std::span<std::uint64_t> counts,
                                              std::uint64_t limit = 1,
                                              const Execution& execution = {});

/// Calls `visit` with each solution, until there is no other or `visit` returns false. Returns the
/// number of calls. The solutions are found as they are needed, so there may be any number of them.
std::uint64_t for_each_solution(const Grid& puzzle, const std::function<bool(const Grid&)>& visit);

/// Returns whether `solution` is full, obeys the rules, and keeps all the givens of `puzzle`.
[[nodiscard]] bool is_solution(const Grid& puzzle, const Grid& solution);

}  // namespace sudoku
