#include "tools/generating/selection.hpp"

namespace sudoku::tools {

std::vector<SolvedPuzzle> Selection::select_attempts(std::span<const JudgedAttempt> attempts) {
  std::vector<SolvedPuzzle> selected;
  for (const auto& [attempt, fit] : attempts) {
    if (!wants_attempts()) break;
    if (fit != Fit::kFits || !has_new_solution(attempt)) {
      misses_in_a_row_ += fit == Fit::kWrongRating ? kMissesPerWrongRating : 1;
      continue;
    }
    misses_in_a_row_ = 0;
    --missing_;
    selected.push_back(attempt);
    if (first_puzzles_.size() < kMostKept) first_puzzles_.push_back(attempt.puzzle);
  }
  return selected;
}

std::vector<SolvedPuzzle> Selection::select_climbed(std::span<const SolvedPuzzle> climbed) {
  std::vector<SolvedPuzzle> selected;
  for (const SolvedPuzzle& made : climbed) {
    if (selected.size() < missing_ && has_new_solution(made)) selected.push_back(made);
  }
  missing_ -= selected.size();
  return selected;
}

}  // namespace sudoku::tools
