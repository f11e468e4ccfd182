#include "tools/estimate.hpp"

#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("the estimate for the empty grid is within 2% of the known count", "[tools][slow]") {
  constexpr double kFullGrids = 6.670903752e21;
  const Estimate estimate = estimate_count(Grid{});
  CHECK_FALSE(estimate.is_exact);
  CHECK((estimate.low < kFullGrids && kFullGrids < estimate.high));
  CHECK((estimate.low > 0.98 * estimate.count && estimate.high < 1.02 * estimate.count));
}

TEST_CASE("the interval covers the true count about 95 times in 100", "[tools][slow]") {
  constexpr std::size_t kGrids = 100;
  Rig rig;
  std::size_t covered = 0;
  std::size_t tried = 0;
  for (const auto& [puzzle, solution] : minimal_puzzles(4 * kGrids, 31)) {
    const Grid sparse = without_givens(puzzle, 3);
    const auto count = static_cast<double>(rig.search(sparse, {.limit = engine::kNoLimit}).count);
    // A tree with fewer solutions may be searched whole, and its estimate is then always right.
    if (count < 5000 || tried == kGrids) continue;
    const Estimate estimate =
        tools::sample_until_within(0.1, candidates_of(sparse), tried++, rig.solver());
    covered += estimate.low <= count && count <= estimate.high ? 1 : 0;
  }
  REQUIRE(tried == kGrids);
  // 95 are expected, with a standard deviation of 2.
  CHECK((covered >= 90 && covered <= 99));
}

TEST_CASE("a small count is exact, and pencil marks bear on an estimate", "[tools]") {
  const Estimate two = estimate_count(grid_of(kTwoSolutions));
  CHECK((two.is_exact && two.count == 2 && two.low == 2 && two.high == 2));
  CHECK(estimate_count(Grid{1, 13}).high == 0);

  Rig rig;
  CandidateGrid marks = candidates_of(without_givens(grid_of(kPuzzle), 9));
  marks[0] = marks[1] = set_of(4) | set_of(5) | set_of(6);
  const auto count =
      static_cast<double>(rig.measure(marks, {.limit = engine::kNoLimit}).first.count);
  const Estimate estimate = tools::sample_until_within(0.02, marks, 0, rig.solver());
  CHECK((estimate.count > 0.95 * count && estimate.count < 1.05 * count));
}

TEST_CASE("an estimate that misses counted solutions gives no upper bound", "[tools]") {
  Rig rig;
  const Estimate estimate = tools::estimate_from_count(
      tools::kMostCountedExactly, candidates_of(grid_of(kTwoSolutions)), 0, rig.solver());
  CHECK(estimate.low == static_cast<double>(tools::kMostCountedExactly));
  CHECK(estimate.high > 6e21);
}

}  // namespace sudoku::test
