#include "tools/generate.hpp"

namespace sudoku::tools {
namespace {

constexpr std::size_t kFewestCluesWithinReach = 19;

std::optional<Obstacle> find_obstacle_in(ClueRange range, Symmetry symmetry) {
  if (range.most < kFewestPossibleClues) return Obstacle::kTooFewClues;
  if (range.most < kFewestCluesWithinReach) return Obstacle::kCluesOutOfReach;
  for (std::size_t clues = std::max(range.fewest, kFewestPossibleClues); clues <= range.most;
       ++clues) {
    if (allows_clue_count(symmetry, clues)) return std::nullopt;
  }
  return Obstacle::kNoSuchPattern;
}

Fit fit_of(const Attempt& attempt, const Recipe& recipe, logic::Precision precision) {
  if (recipe.clues && !recipe.clues->includes(count_givens(attempt.puzzle)))
    return Fit::kWrongClues;
  if (!recipe.ratings.is_set()) return Fit::kFits;
  const logic::Rating rating =
      logic::rate(candidates_of(attempt.puzzle), attempt.solution, precision);
  return recipe.ratings.accepts(rating) ? Fit::kFits : Fit::kWrongRating;
}

}  // namespace

std::optional<Obstacle> find_obstacle(const Recipe& recipe) {
  if (recipe.wants_full_grids &&
      (!recipe.takes_every_attempt() || recipe.symmetry != Symmetry::kNone))
    return Obstacle::kConditionsOnFullGrids;
  if (!recipe.ratings.is_possible()) return Obstacle::kContradictoryRatings;
  return recipe.clues ? find_obstacle_in(*recipe.clues, recipe.symmetry) : std::nullopt;
}

std::optional<Lot> Lots::next() {
  // If attempts can miss, the first lot is small, so that one easy request is answered quickly.
  // Each further lot is about twice as large.
  constexpr std::uint64_t kSpareAttempts = 32;
  const std::uint64_t size = takes_every_attempt_
                                 ? wanted_ - next_attempt_
                                 : kSpareAttempts + std::min(wanted_, kLargest) + next_attempt_;
  if (size == 0) return std::nullopt;
  const Lot lot{next_index_++, next_attempt_, std::min(size, kLargest)};
  next_attempt_ += lot.attempts;
  return lot;
}

std::vector<JudgedAttempt> make_lot(const Recipe& recipe, const Lot& lot, engine::Solver& solver) {
  const Series series{recipe.seed, recipe.symmetry, recipe.clues.value_or(ClueRange{}),
                      recipe.wants_full_grids};
  const logic::Precision precision = recipe.ratings.precision();
  std::vector<JudgedAttempt> judged;
  judged.reserve(lot.attempts);
  for (const Attempt& attempt : make_attempts(series, lot.first_attempt, lot.attempts, solver))
    judged.push_back({attempt, fit_of(attempt, recipe, precision)});
  return judged;
}

bool Selection::takes(Fit fit) {
  if (is_over()) return false;
  if (fit != Fit::kFits) {
    misses_ += fit == Fit::kWrongRating ? kMissesPerWrongRating : 1;
    return false;
  }
  misses_ = 0;
  --missing_;
  return true;
}

void generate(const Recipe& recipe, std::uint64_t wanted, engine::Solver& solver,
              const std::function<void(const Attempt&)>& take) {
  Lots lots(recipe, wanted);
  for (Selection selection(wanted); !selection.is_over();) {
    for (const auto& [attempt, fit] : make_lot(recipe, *lots.next(), solver)) {
      if (selection.takes(fit)) take(attempt);
    }
  }
}

}  // namespace sudoku::tools
