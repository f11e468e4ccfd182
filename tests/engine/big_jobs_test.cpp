#include <set>

#include "engine/learning_search.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

std::vector<Grid> listed(Rig& rig, const Grid& puzzle, std::uint64_t limit) {
  std::vector<Grid> solutions;
  rig.solver().list(candidates_of(puzzle), limit,
                    [&](const Grid& solution) { solutions.push_back(solution); });
  return solutions;
}

/// A grid with at least so many solutions, but not vastly more.
Grid sparse_grid(std::uint64_t solutions, std::uint64_t seed) {
  Grid grid = minimal_puzzles(1, seed)[0].puzzle;
  for (Rig rig; rig.search(grid, {.limit = solutions}).count < solutions;) {
    grid = without_givens(grid, 1);
  }
  return grid;
}

}  // namespace

TEST_CASE("a long list has each solution once, in one order on all kernels and cores",
          "[engine][threads]") {
  const Grid puzzle = sparse_grid(20'000, 5);
  Rig one_core;
  const std::vector<Grid> expected = listed(one_core, puzzle, 20'000);
  REQUIRE(std::set(expected.begin(), expected.end()).size() == 20'000);
  for (std::size_t i = 0; i < expected.size(); i += 97) CHECK(is_solution_of(expected[i], puzzle));
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    Rig three_cores(kernel, 3);
    CHECK((listed(three_cores, puzzle, 20'000) == expected));
  }
}

TEST_CASE("a count that uses the cache and several cores is that of the list",
          "[engine][threads]") {
  for (std::uint64_t seed = 6; seed < 10; ++seed) {
    const Grid puzzle = sparse_grid(5000, seed);
    std::uint64_t expected = 0;
    Rig().solver().list(candidates_of(puzzle), engine::kNoLimit, [&](const Grid&) { ++expected; });
    for (const engine::Kernel* kernel : engine::supported_kernels()) {
      Rig rig(kernel, seed % 3 + 1);
      CHECK(rig.search(puzzle, {.limit = engine::kNoLimit}).count == expected);
      CHECK(rig.search(puzzle, {.limit = expected + 1}).count == expected);
      CHECK(rig.search(puzzle, {.limit = expected - 1}).count == expected - 1);
    }
  }
}

TEST_CASE("a count beyond a lane's budget is that of the plain solver", "[engine]") {
  const Grid puzzle = sparse_grid(1500, 11);
  CHECK(Rig().search(puzzle, {.limit = engine::kNoLimit}).count ==
        solutions_of(candidates_of(puzzle), engine::kNoLimit).size());
}

TEST_CASE("the learning search agrees with the plain solver, in any instalments", "[engine]") {
  std::vector<Grid> grids = assorted_grids(140, 12);
  grids.push_back(grid_of(kExtreme));
  for (const Grid& grid : grids) {
    engine::LearningSearch search(candidates_of(grid));
    while (!search.resume(2, 3)) {
    }
    const engine::Outcome& outcome = search.outcome();
    REQUIRE(outcome.count == solutions_of(candidates_of(grid), 2).size());
    for (std::size_t i = 0; i < outcome.count; ++i) {
      CHECK(is_solution_of(outcome.solutions[i], grid));
    }
    if (outcome.count == 2) CHECK(outcome.solutions[0] != outcome.solutions[1]);
  }
}

}  // namespace sudoku::test
