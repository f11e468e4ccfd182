#include "logic/rating.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/puzzles.hpp"
#include "tools/transformation.hpp"

namespace sudoku::test {
namespace {

/// Whether the steps place every true digit, and no other, and never remove one.
bool lead_to(std::span<const logic::Step> steps, Grid grid, const Grid& solution) {
  for (const logic::Step& step : steps) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      for (const Cell cell : step.effect.removed[digit - 1U]) {
        if (solution[cell] == digit) return false;
      }
      for (const Cell cell : step.effect.placed[digit - 1U]) {
        if (grid[cell] != kBlank) return false;
        grid[cell] = digit;
      }
    }
  }
  return grid == solution;
}

}  // namespace

TEST_CASE("no step ever removes the true digit", "[logic][slow]") {
  std::set<std::string_view> techniques;
  for (const auto& [puzzle, solution] : minimal_puzzles(4000, 60)) {
    std::vector<logic::Step> steps;
    const logic::Rating rating = logic::rate(candidates_of(puzzle), solution, &steps);
    REQUIRE(lead_to(steps, puzzle, solution));
    REQUIRE(logic::rate(candidates_of(puzzle), solution).score == rating.score);
    for (const logic::Step& step : steps) techniques.insert(step.rating.technique);
  }
  CHECK(techniques.size() >= 25);
}

TEST_CASE("pencil marks are solved without swapping digits in thought", "[logic]") {
  tools::Random random(61, 0);
  Rig rig;
  for (const tools::Attempt& attempt : minimal_puzzles(30, 61)) {
    Candidates marks = candidates_of(Grid{});
    while (rig.solver().search({&marks, 1}, {.limit = 2})[0].count > 1) {
      for (int i = 0; i < 40; ++i) {
        const Cell cell = random.below(kCells);
        marks[cell] =
            without(marks[cell], set_of(1 + random.below(kSide))) | set_of(attempt.solution[cell]);
      }
    }
    std::vector<logic::Step> steps;
    logic::rate(marks, attempt.solution, &steps);
    CHECK(lead_to(steps, givens_of(marks), attempt.solution));
  }
}

TEST_CASE("equivalent puzzles get the same rating", "[logic]") {
  tools::Random random(62, 0);
  std::vector<tools::Attempt> attempts = minimal_puzzles(600, 62);
  attempts.push_back(
      {grid_of(kExtreme), Rig().search(grid_of(kExtreme), {.limit = 1, .keep = 1}).solutions[0]});
  for (const auto& [puzzle, solution] : attempts) {
    const auto transform = tools::Transformation::draw(random);
    const logic::Rating rating = logic::rate(candidates_of(puzzle), solution);
    const logic::Rating shuffled =
        logic::rate(candidates_of(transform(puzzle)), transform(solution));
    CHECK(shuffled.score == rating.score);
    CHECK(shuffled.technique == rating.technique);
  }
}

TEST_CASE("levels begin where the manual says", "[logic]") {
  std::string levels;
  for (const logic::Score score : {0U, 14U, 15U, 24U, 25U, 49U, 50U, 99U, 100U}) {
    levels += logic::level_name(score).substr(0, 2);
  }
  CHECK(levels == "eaeamemehahadidiex");
}

}  // namespace sudoku::test
