#include "core/elimination.hpp"

namespace sudoku {

CandidateGrid pencil_marks_of(const Grid& givens) {
  std::array<DigitSet, kUnits> used{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Unit unit : units_of(cell)) used[unit] |= set_of(givens[cell]);
  }
  CandidateGrid marks = candidates_of(givens);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const auto [row, column, box] = units_of(cell);
    const DigitSet left = without(kAllDigits, used[row] | used[column] | used[box]);
    if (givens[cell] == kBlank && left != 0) marks[cell] = left;
  }
  return marks;
}

Grid apparent_givens(const CandidateGrid& marks) {
  Grid givens = givens_of(marks);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const auto has_it = [&](Cell peer) { return contains(marks[peer], givens[cell]); };
    if (std::ranges::any_of(kPeersOfCell[cell], has_it)) givens[cell] = kBlank;
  }
  return givens;
}

}  // namespace sudoku
