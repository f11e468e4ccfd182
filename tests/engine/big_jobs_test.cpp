#include <set>

#include "engine/learning/learning_search.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

std::vector<Grid> listed(Rig& rig, const Grid& puzzle, std::uint64_t limit) {
  std::vector<Grid> solutions;
  rig.solver().list(candidates_of(puzzle), limit, [&](std::span<const Grid> more) {
    solutions.insert(solutions.end(), more.begin(), more.end());
    return true;
  });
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
    Rig().solver().list(candidates_of(puzzle), engine::kNoLimit, [&](std::span<const Grid> more) {
      expected += more.size();
      return true;
    });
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

TEST_CASE("a large count keeps to pencil marks", "[engine]") {
  CandidateGrid puzzle = candidates_of(sparse_grid(20'000, 15));
  for (Cell cell = 0; cell < kCells; cell += 9) {
    if (!is_single(puzzle[cell])) puzzle[cell] = without(kAllDigits, set_of(cell / 9 + 1));
  }
  const std::size_t expected = solutions_of(puzzle, engine::kNoLimit).size();
  REQUIRE(expected > 2 * engine::kGuessBudget);
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    CHECK(Rig(kernel).solver().search({&puzzle, 1}, {.limit = engine::kNoLimit})[0].count ==
          expected);
  }
}

TEST_CASE("a count on a nearly empty grid does not get lost where there is no solution",
          "[engine]") {
  constexpr std::uint64_t kLimit = 30'000;
  for (std::size_t givens = 0; givens < 14; ++givens) {
    const Grid minimal = minimal_puzzles(1, 16 + givens)[0].puzzle;
    const Grid puzzle = without_givens(minimal, count_givens(minimal) - givens);
    const auto [outcome, guesses] = Rig().measure(candidates_of(puzzle), {.limit = kLimit});
    CHECK(outcome.count == kLimit);
    CHECK(guesses < kLimit);
  }
}

TEST_CASE("idle lanes change nothing but the guesses of a batch's last puzzles", "[engine]") {
  // Hard enough to be helped, and with one solution or with several.
  std::vector<Grid> hard{grid_of(kExtreme)};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (hard[0][cell] != kBlank) hard.emplace_back(grid_of(kExtreme))[cell] = kBlank;
  }
  // At the head of a long batch they have a lane each to the end.
  std::vector<Grid> long_batch = hard;
  long_batch.resize(3000, without_givens(grid_of(kPuzzle), 8));
  for (const std::uint64_t limit : {1U, 2U}) {
    Rig unhelped;
    const auto expected = unhelped.solver().search(long_batch, {.limit = limit, .keep = limit});
    for (std::size_t i = 0; i < hard.size(); ++i) {
      const engine::Outcome outcome = Rig().search(hard[i], {.limit = limit, .keep = limit});
      REQUIRE(outcome.count == expected[i].count);
      for (std::size_t k = 0; k < outcome.count; ++k) {
        CHECK(outcome.solutions[k] == expected[i].solutions[k]);
      }
    }
  }
}

TEST_CASE("the learning search agrees with the plain solver, in any instalments", "[engine]") {
  std::vector<Grid> grids = assorted_grids(140, 12);
  grids.push_back(grid_of(kExtreme));
  for (const Grid& grid : grids) {
    engine::LearningSearch search(candidates_of(grid));
    for (std::uint64_t dead_ends = 1; !search.resume(2, dead_ends);) dead_ends += 3;
    const engine::Outcome& outcome = search.outcome();
    REQUIRE(outcome.count == solutions_of(candidates_of(grid), 2).size());
    for (std::size_t i = 0; i < outcome.count; ++i) {
      CHECK(is_solution_of(outcome.solutions[i], grid));
    }
    if (outcome.count == 2) CHECK(outcome.solutions[0] != outcome.solutions[1]);
  }
}

}  // namespace sudoku::test
