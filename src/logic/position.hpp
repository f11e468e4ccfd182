#pragma once

#include "core/bits.hpp"
#include "core/candidates.hpp"
#include "logic/cells.hpp"

namespace sudoku::logic {

/// Techniques count digits from 0, as the bits of a `DigitSet` do.
using DigitIndex = std::size_t;
constexpr DigitSet bit(DigitIndex digit) { return static_cast<DigitSet>(1U << digit); }

/// Some cells for each digit.
using Options = std::array<Cells, kSide>;

/// A puzzle as a person has it: digits filled in, and the candidates of the open cells.
class Position {
 public:
  explicit Position(const Candidates& puzzle);

  Cells open() const { return open_; }
  /// Empty for a filled cell.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  Cells cells_for(DigitIndex digit) const { return cells_for_[digit]; }
  /// The open cells with exactly this many candidates.
  Cells cells_with(std::size_t candidates) const;
  /// The digit's cells in a unit, with a bit for each in the unit's order.
  DigitSet places(Unit unit, DigitIndex digit) const { return places_[unit][digit]; }
  /// Techniques that rely on a unique solution swap digits in thought. Pencil marks may forbid
  /// that.
  bool allows_swaps() const { return allows_swaps_; }

  /// Also takes the digit from the cell's peers.
  void place(Cell cell, DigitIndex digit);
  void remove(Cell cell, DigitIndex digit);

 private:
  Candidates candidates_{};
  Options cells_for_{};
  std::array<std::array<DigitSet, kSide>, kUnits> places_{};
  Cells open_;
  bool allows_swaps_;
};

/// The cells that a mask from `Position::places` stands for.
constexpr Cells cells_at(Unit unit, DigitSet places) {
  Cells cells;
  for (const std::size_t place : Bits(places)) cells |= Cells::of(kCellsOfUnit[unit][place]);
  return cells;
}

}  // namespace sudoku::logic
