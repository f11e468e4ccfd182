#include "core/plain_solver.hpp"

#include "core/rules.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("the plain solver finds every solution once", "[core]") {
  CHECK(solutions_of(candidates_of(grid_of(kPuzzle)), 9) == std::vector{grid_of(kSolution)});
  CHECK(solutions_of(candidates_of(grid_of(kSolution)), 9) == std::vector{grid_of(kSolution)});
  CHECK(solutions_of(candidates_of(grid_of(kClashing)), 9).empty());
  const std::vector<Grid> both = solutions_of(candidates_of(grid_of(kTwoSolutions)), 9);
  REQUIRE(both.size() == 2);
  CHECK(both[0] != both[1]);
  for (const Grid& solution : both) CHECK(is_solution_of(solution, grid_of(kTwoSolutions)));
}

TEST_CASE("the plain solver stops when told to", "[core]") {
  CHECK(solutions_of(candidates_of(grid_of(kEmpty)), 5).size() == 5);
}

TEST_CASE("a clash is named with its unit and cells", "[core]") {
  Grid grid{};
  CHECK_FALSE(find_clash(grid));
  grid[cell_at(3, 3)] = grid[cell_at(5, 5)] = 7;
  const Clash clash = find_clash(grid).value_or(Clash{});
  CHECK(clash.unit == kFirstBox + 4);
  CHECK(clash.first == cell_at(3, 3));
  CHECK(clash.second == cell_at(5, 5));
}

TEST_CASE("the first wrong cell of a solution is found", "[core]") {
  const CandidateGrid puzzle = candidates_of(grid_of(kPuzzle));
  Grid solution = grid_of(kSolution);
  CHECK_FALSE(first_wrong_cell(puzzle, solution));
  solution[80] = kBlank;
  CHECK(first_wrong_cell(puzzle, solution) == Cell{80});
  solution[4] = 2;  // a given
  CHECK(first_wrong_cell(puzzle, solution) == Cell{4});
  solution[1] = solution[0];
  CHECK(first_wrong_cell(puzzle, solution) == Cell{1});
}

}  // namespace sudoku::test
