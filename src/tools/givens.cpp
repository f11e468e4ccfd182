#include "tools/givens.hpp"

namespace sudoku::tools {

Givens::Givens(const Grid& givens, const Grid& solution) : grid_(givens), solution_(&solution) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    cells_with_[givens[cell]] |= Cells::of(cell);
    for (const Unit unit : kUnitsOfCell[cell])
      cell_for_[unit][solution[cell]] = static_cast<std::uint8_t>(cell);
  }
  for (Digit digit = 1; digit <= kSide; ++digit) cells_ |= cells_with_[digit];
}

void Givens::remove(Cell cell) {
  cells_with_[grid_[cell]] -= Cells::of(cell);
  cells_ -= Cells::of(cell);
  grid_[cell] = kBlank;
}

void Givens::restore(Cell cell) {
  grid_[cell] = (*solution_)[cell];
  cells_with_[grid_[cell]] |= Cells::of(cell);
  cells_ |= Cells::of(cell);
}

DigitSet Givens::rivals(Cell cell) const {
  unsigned digits = 0;
  for (Digit digit = 1; digit <= kSide; ++digit)
    digits |= unsigned{!(cells_with_[digit] & kSeenBy[cell]).any()} << (digit - 1);
  return without(static_cast<DigitSet>(digits), set_of((*solution_)[cell]));
}

bool Givens::is_hidden_single(Cell cell) const {
  Cells taken = cells_ | Cells::of(cell);
  for (const Cell given : cells_with_[(*solution_)[cell]]) taken |= kSeenBy[given];
  unsigned full_units = 0;
  for (const Unit unit : kUnitsOfCell[cell]) full_units += unsigned{kInUnit[unit].is_within(taken)};
  return full_units > 0;
}

bool Givens::has_swap(Cell cell, DigitSet rivals) const {
  for (; rivals != 0; rivals &= static_cast<DigitSet>(rivals - 1)) {
    const Digit other = lowest_digit(rivals);
    if (can_swap_digits(cell, other)) return true;
    // Swapping two lines would bring the rival in from one of the same box.
    const auto [row, column, box] = kUnitsOfCell[cell];
    const auto& source = kUnitsOfCell[cell_for_[box][other]];
    if (source[1] == column && can_swap_lines(cell, row, source[0])) return true;
    if (source[0] == row && can_swap_lines(cell, column, source[1])) return true;
  }
  return false;
}

/// Goes along a row to the other digit, and along its column to the first, until it is back.
bool Givens::can_swap_digits(Cell start, Digit other) const {
  const Digit digit = (*solution_)[start];
  unsigned unbalanced_boxes = 0;
  Cell cell = start;
  do {
    const Cell partner = cell_for_[kUnitsOfCell[cell][0]][other];
    cell = cell_for_[kUnitsOfCell[partner][1]][digit];
    if ((grid_[partner] | grid_[cell]) != kBlank) return false;
    unbalanced_boxes ^= 1U << kUnitsOfCell[partner][2] ^ 1U << kUnitsOfCell[cell][2];
  } while (cell != start);
  return unbalanced_boxes == 0;
}

/// The lines are in one band. The digit that comes into `line` must leave it somewhere else.
bool Givens::can_swap_lines(Cell start, Unit line, Unit other_line) const {
  // It may wrap round, and back again when it is added.
  const Cell offset = Cell{kCellsOfUnit[other_line][0]} - kCellsOfUnit[line][0];
  Cell cell = start;
  do {
    if ((grid_[cell] | grid_[cell + offset]) != kBlank) return false;
    cell = cell_for_[line][(*solution_)[cell + offset]];
  } while (cell != start);
  return true;
}

}  // namespace sudoku::tools
