#include "logic/rating.hpp"

#include <set>

#include "equivalence/transformation.hpp"
#include "logic/rating_filter.hpp"
#include "logic/steps.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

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

/// Those of `chains.txt`, and some generated ones.
std::vector<tools::Attempt> puzzles_of_all_levels(std::size_t generated, std::uint64_t seed) {
  std::vector<tools::Attempt> attempts = minimal_puzzles(generated, seed);
  for (const std::string& line : split(content_of(SUDOKU_TESTS "/logic/chains.txt"))) {
    if (line.starts_with('#')) continue;
    const Grid puzzle = grid_of(line.substr(0, kCells));
    attempts.push_back({puzzle, Rig().search(puzzle, {.limit = 1, .keep = 1}).solutions[0]});
  }
  return attempts;
}

}  // namespace

TEST_CASE("no step ever removes the true digit", "[logic][slow]") {
  std::set<std::string_view> techniques;
  for (const auto& [puzzle, solution] : minimal_puzzles(4000, 60)) {
    const auto [rating, steps] = logic::route_to_solution(candidates_of(puzzle), solution);
    REQUIRE(lead_to(steps, puzzle, solution));
    REQUIRE(logic::rate(candidates_of(puzzle), solution).score == rating.score);
    for (const logic::Step& step : steps) techniques.insert(step.rating.technique);
  }
  CHECK(techniques.size() >= 25);
}

TEST_CASE("pencil marks are solved without swapping digits in thought", "[logic]") {
  Random random(61, 0);
  Rig rig;
  for (const tools::Attempt& attempt : minimal_puzzles(30, 61)) {
    CandidateGrid marks = candidates_of(Grid{});
    while (rig.solver().search({&marks, 1}, {.limit = 2})[0].count > 1) {
      for (int i = 0; i < 40; ++i) {
        const Cell cell = random.below(kCells);
        marks[cell] =
            without(marks[cell], set_of(1 + random.below(kSide))) | set_of(attempt.solution[cell]);
      }
    }
    const auto [rating, steps] = logic::route_to_solution(marks, attempt.solution);
    CHECK(lead_to(steps, givens_of(marks), attempt.solution));
    CHECK(logic::rate(marks, attempt.solution).score == rating.score);
  }
}

TEST_CASE("equivalent puzzles get the same rating, opening and effort", "[logic][slow]") {
  Random random(62, 0);
  const auto measures = [](const Grid& givens, const Grid& solution) {
    const CandidateGrid puzzle = candidates_of(givens);
    const logic::Rating rating = logic::rate(puzzle, solution);
    const logic::Opening opening = logic::rate_opening(puzzle, solution);
    return std::tuple(rating.score, rating.technique, opening.pearl, opening.diamond,
                      logic::effort_for(puzzle, solution));
  };
  for (const auto& [puzzle, solution] : puzzles_of_all_levels(600, 62)) {
    const auto transform = equivalence::Transformation::draw(random);
    CHECK(measures(puzzle, solution) == measures(transform(puzzle), transform(solution)));
  }
}

TEST_CASE("a rating that stops early answers as the whole one would", "[logic][slow]") {
  std::vector<logic::RatingFilter> options{
      {.lowest = 42, .highest = 71}, {.lowest = 88}, {.highest = 20}};
  for (std::size_t level = 0; level < logic::kLevelNames.size(); ++level)
    options.push_back({.levels = 1U << level});
  for (std::size_t i = 0; i < logic::technique_keys().size(); ++i)
    options.push_back({.techniques = {i}});
  std::size_t stopped_early = 0;
  for (const auto& [puzzle, solution] : puzzles_of_all_levels(100, 63)) {
    const logic::Rating whole = logic::rate(candidates_of(puzzle), solution);
    for (const logic::RatingFilter& wanted : options) {
      if (whole.score > 95 && !wanted.techniques.empty()) continue;
      const logic::Rating quick = logic::rate(candidates_of(puzzle), solution, wanted.question());
      CHECK(wanted.accepts(quick) == wanted.accepts(whole));
      stopped_early += quick.is_exact ? 0 : 1;
    }
  }
  CHECK(stopped_early > 100);
}

TEST_CASE("a route has no last chain that singles could do without", "[logic]") {
  for (const auto& [puzzle, solution] : minimal_puzzles(150, 64)) {
    const auto [rating, steps] = logic::route_to_solution(candidates_of(puzzle), solution);
    const auto is_chain = [](const logic::Step& step) { return step.proof != nullptr; };
    const auto last = std::ranges::find_if(steps.rbegin(), steps.rend(), is_chain);
    if (last == steps.rend() || last->rating.score == rating.score) continue;
    const CandidateGrid before =
        logic::marks_after(candidates_of(puzzle), {steps.begin(), last.base() - 1});
    CHECK(logic::rate(before, solution).score > 23);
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
