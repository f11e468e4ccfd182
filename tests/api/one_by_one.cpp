// For the benchmark: solves the lines of standard input with one call of the library for each.
#include <iostream>

#include "sudoku/sudoku.hpp"

int main() {  // NOLINT(bugprone-exception-escape)
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (std::string line; std::getline(std::cin, line);) {
    const auto solution = sudoku::solve(std::get<sudoku::Grid>(sudoku::parse(line)));
    std::cout << (solution ? sudoku::to_string(*solution) : "unsolvable") << '\n';
  }
}
