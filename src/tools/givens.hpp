#pragma once

#include "core/candidates.hpp"
#include "core/cells.hpp"

namespace sudoku::tools {

/// The givens of a puzzle whose solution is known. It can often tell, with no search, whether one
/// of them is needed.
class Givens {
 public:
  Givens(const Grid& givens, const Grid& solution);

  const Grid& grid() const { return grid_; }
  Cells cells() const { return cells_; }
  void remove(Cell cell);
  void restore(Cell cell);

  /// These are about a blank cell. The digits besides the solution's that no peer has:
  DigitSet rivals(Cell cell) const;
  bool is_hidden_single(Cell cell) const;
  /// Whether swapping two digits, or parts of two lines, changes the cell and no given.
  bool has_swap(Cell cell, DigitSet rivals) const;

 private:
  bool can_swap_digits(Cell start, Digit other) const;
  bool can_swap_lines(Cell start, Unit line, Unit other_line) const;

  Grid grid_;
  const Grid* solution_;
  Cells cells_;
  std::array<Cells, kSide + 1> cells_with_{};
  /// Where each unit has each digit in the solution.
  std::array<std::array<std::uint8_t, kSide + 1>, kUnits> cell_for_{};
};

}  // namespace sudoku::tools
