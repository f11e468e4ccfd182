#include "logic/rating.hpp"

#include <set>

#include "equivalence/transformation.hpp"
#include "logic/profile.hpp"
#include "logic/rating_filter.hpp"
#include "logic/steps.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

/// Returns whether the steps place every true digit, and no other, and never remove one.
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

/// Returns the puzzles of `chains.txt`, and some generated ones.
std::vector<SolvedPuzzle> puzzles_of_all_levels(std::size_t generated, std::uint64_t seed) {
  std::vector<SolvedPuzzle> attempts = minimal_puzzles(generated, seed);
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
    for (const logic::Step& step : steps) techniques.insert(step.rating.technique->name);
  }
  CHECK(techniques.size() >= 25);
}

TEST_CASE("pencil marks are solved without swapping digits in thought", "[logic]") {
  Random random(61, 0);
  Rig rig;
  for (const SolvedPuzzle& attempt : minimal_puzzles(30, 61)) {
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
    const logic::Profile profile =
        logic::profile_of(puzzle, solution, logic::Profile::Extent::kRounds);
    return std::tuple(rating.score, rating.technique->name, profile.pearl, profile.diamond,
                      profile.effort);
  };
  for (const auto& [puzzle, solution] : puzzles_of_all_levels(600, 62)) {
    const auto transform = equivalence::Transformation::draw(random);
    CHECK(measures(puzzle, solution) == measures(transform(puzzle), transform(solution)));
  }
}

TEST_CASE("a profile that reuses the rounds of a route is the same as one that does not",
          "[logic][slow]") {
  using Extent = logic::Profile::Extent;
  for (const auto& [givens, solution] : puzzles_of_all_levels(300, 65)) {
    const CandidateGrid puzzle = candidates_of(givens);
    const logic::Rating rating = logic::rate(puzzle, solution);
    const logic::Profile opening = logic::profile_of(puzzle, solution, Extent::kOpening);
    const logic::Profile alone = logic::profile_of(puzzle, solution, Extent::kRounds);
    const logic::Profile shared = logic::profile_of(puzzle, solution, Extent::kSteps);
    CHECK(shared.effort == alone.effort);
    for (const logic::Profile& profile : {alone, shared}) {
      CHECK((profile.rating.score == rating.score && profile.rating.technique == rating.technique));
      CHECK((profile.pearl == opening.pearl && profile.diamond == opening.diamond));
    }
  }
}

TEST_CASE("a rating that stops early answers as the whole one would", "[logic][slow]") {
  std::vector<logic::RatingFilter> options{
      {.lowest = 42, .highest = 71}, {.lowest = 88}, {.highest = 20}};
  for (std::size_t level = 0; level < logic::kLevelNames.size(); ++level)
    options.push_back({.levels = 1U << level});
  for (const logic::Technique& technique : logic::kTechniques)
    options.push_back({.techniques = {&technique}});
  std::size_t stopped_early = 0;
  for (const auto& [puzzle, solution] : puzzles_of_all_levels(100, 63)) {
    const logic::Rating whole = logic::rate(candidates_of(puzzle), solution);
    const logic::Rating rough = logic::rate(candidates_of(puzzle), solution, logic::kLevelOnly);
    CHECK(logic::level_name(rough.score) == logic::level_name(whole.score));
    for (const logic::RatingFilter& wanted : options) {
      if (whole.score > 95 && !wanted.techniques.empty()) continue;
      const logic::Rating quick = logic::rate(candidates_of(puzzle), solution, wanted.precision());
      CHECK(wanted.accepts(quick) == wanted.accepts(whole));
      stopped_early += quick.is_exact ? 0 : 1;
    }
  }
  CHECK(stopped_early > 100);
}

TEST_CASE("a route has no last chain that singles could do without", "[logic]") {
  std::size_t routes_checked = 0;
  for (const auto& [puzzle, solution] : minimal_puzzles(150, 64)) {
    const auto [rating, steps] = logic::route_to_solution(candidates_of(puzzle), solution);
    const auto is_chain = [](const logic::Step& step) { return step.proof() != nullptr; };
    const auto last = std::ranges::find_if(steps.rbegin(), steps.rend(), is_chain);
    if (last == steps.rend() || last->rating.score == rating.score) continue;
    const CandidateGrid before =
        logic::marks_after(candidates_of(puzzle), {steps.begin(), last.base() - 1});
    CHECK(logic::rate(before, solution).score > 23);
    ++routes_checked;
  }
  CHECK(routes_checked >= 10);
}

TEST_CASE("levels begin where the manual says", "[logic]") {
  std::string levels;
  for (const logic::Score score : {0U, 14U, 15U, 24U, 25U, 49U, 50U, 99U, 100U}) {
    levels += logic::level_name(score).substr(0, 2);
  }
  CHECK(levels == "eaeamemehahadidiex");
}

}  // namespace sudoku::test
