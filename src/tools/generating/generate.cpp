#include "tools/generating/generate.hpp"

#include <utility>

#include "tools/generating/climb.hpp"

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

std::vector<SolvedPuzzle> Selection::select(std::span<const JudgedAttempt> attempts) {
  std::vector<SolvedPuzzle> selected;
  for (const auto& [attempt, fit] : attempts) {
    if (!wants_attempts()) break;
    if (fit != Fit::kFits || !has_new_solution(attempt)) {
      misses_in_a_row_ += fit == Fit::kWrongRating ? kMissesPerWrongRating : 1;
      continue;
    }
    earlier_misses_ += std::exchange(misses_in_a_row_, 0);
    --missing_;
    selected.push_back(attempt);
    keep_if_rare(attempt.puzzle);
  }
  return selected;
}

/// If a puzzle comes after fewer than `kMissesOfRarePuzzle` misses on average, the chance of
/// `kMostMisses` in a row is below 10^-40. The first puzzles are kept whatever their luck.
void Selection::keep_if_rare(const Grid& puzzle) {
  constexpr std::uint64_t kMissesOfRarePuzzle = kMostMisses / 100;
  constexpr std::size_t kAlwaysKept = 100;
  if (rare_puzzles_.size() < kAlwaysKept + earlier_misses_ / kMissesOfRarePuzzle)
    rare_puzzles_.push_back(puzzle);
}

std::vector<SolvedPuzzle> Selection::select(std::span<const SolvedPuzzle> climbed) {
  std::vector<SolvedPuzzle> selected;
  for (const SolvedPuzzle& made : climbed) {
    if (selected.size() < missing_ && has_new_solution(made)) selected.push_back(made);
  }
  missing_ -= selected.size();
  return selected;
}

void climb_for_rest(const Recipe& recipe, Selection& selection, engine::Solver& solver,
                    const RoundVisitor& visit) {
  Climber climber(recipe, solver);
  for (const Grid& puzzle : selection.rare_puzzles()) climber.exclude(puzzle);
  while (selection.missing() > 0 && !climber.has_given_up()) {
    const std::vector<SolvedPuzzle> selected = selection.select(climber.take_round());
    visit(selected, climber.closest());
  }
}

std::vector<SolvedPuzzle> generate(const Recipe& recipe, std::uint64_t wanted,
                                   engine::Solver& solver) {
  std::vector<SolvedPuzzle> puzzles;
  const auto keep = [&](std::span<const SolvedPuzzle> selected, const AppraisedDraft* /*closest*/) {
    puzzles.insert(puzzles.end(), selected.begin(), selected.end());
  };
  Selection selection(recipe, wanted);
  for (Lots lots(recipe, wanted); selection.wants_attempts();)
    keep(selection.select(make_lot(recipe, *lots.next(), solver)), nullptr);
  if (selection.missing() > 0) climb_for_rest(recipe, selection, solver, keep);
  return puzzles;
}

}  // namespace sudoku::tools
