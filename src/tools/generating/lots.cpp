#include "tools/generating/lots.hpp"

namespace sudoku::tools {
namespace {

Fit fit_of(const Attempt& attempt, const Recipe& recipe, logic::Precision precision) {
  if (recipe.clues && !recipe.clues->includes(count_givens(attempt.puzzle)))
    return Fit::kWrongClues;
  if (!recipe.ratings.is_set()) return Fit::kFits;
  const logic::Rating rating =
      logic::rate(candidates_of(attempt.puzzle), attempt.solution, precision);
  return recipe.ratings.accepts(rating) ? Fit::kFits : Fit::kWrongRating;
}

}  // namespace

Series series_for(const Recipe& recipe) {
  return {recipe.seed, recipe.symmetry, recipe.clues.value_or(ClueRange{}),
          recipe.wants_full_grids};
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
  const Series series = series_for(recipe);
  const logic::Precision precision = recipe.ratings.precision();
  std::vector<JudgedAttempt> judged;
  judged.reserve(lot.attempts);
  for (const Attempt& attempt : make_attempts(series, lot.first_attempt, lot.attempts, solver))
    judged.push_back({attempt, fit_of(attempt, recipe, precision)});
  return judged;
}

}  // namespace sudoku::tools
