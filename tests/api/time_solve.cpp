// For the benchmark: prints the seconds that the library's `solve` takes for the lines of standard
// input. The first figure is for grids that are already parsed, and the second from text to text.
#include <chrono>
#include <iostream>

#include "sudoku/sudoku.hpp"

namespace {

/// Returns the seconds that the calls take, and ends the program if any returns false.
template <class Puzzle, class Solve>
double seconds_for(const std::vector<Puzzle>& puzzles, Solve solve) {
  const auto start = std::chrono::steady_clock::now();
  for (const Puzzle& puzzle : puzzles) {
    if (!solve(puzzle)) throw std::runtime_error("a puzzle has no solution");
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

sudoku::Grid grid_of(const std::string& line) {
  return std::get<sudoku::Grid>(sudoku::parse(line));
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  std::vector<std::string> lines;
  std::vector<sudoku::Grid> grids;
  for (std::string line; std::getline(std::cin, line);) {
    lines.push_back(line);
    grids.push_back(grid_of(line));
  }
  const auto solve_grid = [](const sudoku::Grid& grid) { return sudoku::solve(grid).has_value(); };
  const auto solve_text = [](const std::string& line) {
    return !sudoku::to_string(sudoku::solve(grid_of(line)).value()).empty();
  };
  std::cout << seconds_for(grids, solve_grid) << ' ' << seconds_for(lines, solve_text) << '\n';
}
