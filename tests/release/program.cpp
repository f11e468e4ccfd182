// Uses all that versions 1.0.0 and 1.1.0 declare, with the types that they gave. It must never need
// a change.
#include <algorithm>
#include <array>
#include <sudoku/grid.hpp>
#include <sudoku/sudoku.hpp>

int main() {  // NOLINT(bugprone-exception-escape)
  using Grid = std::array<std::uint8_t, 81>;
  std::variant<Grid, sudoku::ParseError> (*const parse)(std::string_view) = sudoku::parse;
  std::string (*const to_string)(const Grid&) = sudoku::to_string;
  std::optional<Grid> (*const solve)(const Grid&) = sudoku::solve;
  std::uint64_t (*const count)(const Grid&, std::uint64_t) = sudoku::count;

  const sudoku::Grid puzzle = std::get<Grid>(
      parse("000010000301400860900500200700160000020805010000097004003004006048006907000080000"));
  const auto [offset, reason] = std::get<sudoku::ParseError>(parse("12a"));
  const std::vector<Grid> puzzles{puzzle, Grid{}};
  const auto [solutions, solution] = sudoku::solve_batch(puzzles)[0];
  const std::array all_hold{
      offset == 2 && !reason.empty(),
      to_string(puzzle).starts_with("....1....3.14"),
      to_string(solution).starts_with("452618379"),
      solutions == 1 && solve(puzzle) == solution,
      count(puzzle, 0) == 1 && count(Grid{}, 100) == 100,
      sudoku::solve_batch(puzzles, 2)[1].count == 2,
  };
  return std::ranges::count(all_hold, false) == 0 ? 0 : 1;
}
