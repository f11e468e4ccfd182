#include "tools/generating/selection.hpp"

namespace sudoku::tools {

std::vector<SolvedPuzzle> Selection::select_attempts(std::span<const JudgedPuzzle> attempts) {
  std::vector<SolvedPuzzle> selected;
  for (const JudgedPuzzle& attempt : attempts) {
    if (wants_attempts()) consider(attempt, selected);
  }
  return selected;
}

std::vector<SolvedPuzzle> Selection::select_climbed(std::span<const JudgedPuzzle> climbed) {
  std::vector<SolvedPuzzle> selected;
  for (const JudgedPuzzle& puzzle : climbed) {
    if (missing_ > 0) consider(puzzle, selected);
  }
  return selected;
}

/// An excluded puzzle uses up its solution and ends a run of misses, just as a selected one does.
/// So the puzzles after it are the same as if nothing were excluded.
void Selection::consider(const JudgedPuzzle& judged, std::vector<SolvedPuzzle>& selected) {
  const auto& [made, fit] = judged;
  const bool fits = fit == Fit::kFits || fit == Fit::kExcluded;
  if (!fits || (used_ != nullptr && !used_->claim(made.solution))) {
    misses_in_a_row_ += fit == Fit::kWrongRating ? kMissesPerWrongRating : 1;
    return;
  }
  misses_in_a_row_ = 0;
  if (fit == Fit::kExcluded) return;
  --missing_;
  selected.push_back(made);
}

}  // namespace sudoku::tools
