// Calls each function of the library as its manual shows, and fails if one gives a wrong result. A
// change that needs an edit here breaks users' programs, and so belongs in the changelog.
#include <iostream>
#include <map>
#include <sudoku/sudoku.hpp>

int main() {  // NOLINT(bugprone-exception-escape)
  using sudoku::Grid;
  const auto grid = [](const sudoku::OrError<Grid>& result) { return std::get<Grid>(result); };
  const Grid puzzle = std::get<Grid>(sudoku::parse(
      "000010000301400860900500200700160000020805010000097004003004006048006907000080000"));
  const std::vector<Grid> puzzles{puzzle, Grid{}};
  const Grid solution = sudoku::solve_batch(puzzles)[0].solution;
  std::vector<Grid> solutions(2);
  std::vector<std::uint64_t> counts(2);
  const sudoku::Grade grade = std::get<sudoku::Grade>(sudoku::grade(puzzle, puzzle));
  const sudoku::Generated made = sudoku::generate(
      2, {.seed = 1, .symmetry = sudoku::Symmetry::kMirror, .levels = {sudoku::Level::kHard}},
      {.threads = 2});

  const std::map<std::string, bool> results{
      {"parse", std::get<sudoku::ParseError>(sudoku::parse("12a")).offset == 2},
      {"to_string", sudoku::to_string(solution).starts_with("452618379")},
      {"solve", sudoku::solve(puzzle) == solution},
      {"count", sudoku::count(puzzle, 0) == 1 && sudoku::count(Grid{}, 100) == 100},
      {"count_with", sudoku::count_with(Grid{}, 1000, {.threads = 0}) == 1000},
      {"estimate_count", sudoku::estimate_count(puzzle).is_exact},
      {"solve_batch", sudoku::solve_batch(puzzles, 2)[1].count == 2},
      {"solve_into", !sudoku::solve_into(puzzles, solutions, counts) && solutions[0] == solution},
      {"for_each_solution",
       sudoku::for_each_solution(Grid{}, [](const Grid&) { return false; }) == 1},
      {"is_solution", sudoku::is_solution(puzzle, solution)},
      {"rate", std::get<sudoku::Rating>(sudoku::rate(solution)).score == 0},
      {"rate_batch", std::get<sudoku::Error>(sudoku::rate_batch(puzzles)[1]).code ==
                         sudoku::Error::Code::kMultiple},
      {"grade", grade.status == sudoku::Grade::Status::kWrongSolution && grade.credit->right == 0},
      {"status_name", sudoku::status_name(grade.status) == "wrong-solution"},
      {"level_name", sudoku::level_name(sudoku::Level::kHard) == "hard"},
      {"symmetry_name", sudoku::symmetry_name(sudoku::Symmetry::kMirror) == "mirror"},
      {"steps", !std::get<std::vector<sudoku::Step>>(sudoku::steps(puzzle)).empty()},
      {"generate", !made.error && made.puzzles.size() == 2},
      {"neighbours", !sudoku::neighbours(puzzle, {.same_cells = true}).puzzles.empty()},
      {"minimize", grid(sudoku::minimize(puzzle)) == grid(sudoku::minimize_batch(puzzles)[0])},
      {"shuffle", grid(sudoku::shuffle(puzzle, 1)) == grid(sudoku::shuffle_batch(puzzles, 1)[0])},
      {"canonical", grid(sudoku::canonical(puzzle)) == grid(sudoku::canonical_batch(puzzles)[0])},
  };
  int status = 0;
  for (const auto& [function, is_right] : results) {
    if (is_right) continue;
    std::cout << function << " is wrong\n";
    status = 1;
  }
  return status;
}
