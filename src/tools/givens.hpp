#pragma once

#include "core/cells.hpp"

namespace sudoku::tools {

/// A set of units, with one bit for each.
using UnitSet = std::uint32_t;
/// A set of the nine places in a unit, with one bit for each.
using PlaceSet = std::uint16_t;

/// The givens of a puzzle whose solution is known. After a given has been taken out, this class can
/// often tell without a search whether it is needed. The code avoids branches, because the
/// processor could not predict them.
class Givens {
 public:
  Givens(const Grid& givens, const Grid& solution);

  const Grid& grid() const { return grid_; }
  /// Takes a given out, or puts it back.
  void toggle(Cell cell) {
    const Digit digit = solution_[cell];
    const auto [row, column, box] = kUnitsOfCell[cell];
    grid_[cell] ^= digit;
    given_units_[digit] ^= units_in_row_[digit][row];
    for (const Unit unit : {row, column, box}) given_digits_[unit] ^= set_of(digit);
    given_places_[row] ^= static_cast<PlaceSet>(1U << (column - kFirstColumn));
    given_places_[column] ^= static_cast<PlaceSet>(1U << row);
  }

  /// Returns the false digits that no peer of a blank cell has. If there is none, the cell needs no
  /// given.
  DigitSet alternatives(Cell cell) const {
    const auto [row, column, box] = kUnitsOfCell[cell];
    return without(kAllDigits, given_digits_[row] | given_digits_[column] | given_digits_[box] |
                                   set_of(solution_[cell]));
  }
  /// Returns whether the givens leave a blank cell as the only place for its digit in some unit. If
  /// so, the cell needs no given.
  bool is_hidden_single(Cell cell) const;
  /// Returns whether a swap of two digits, or of parts of two lines, changes a blank cell and no
  /// given. If so, there is a second solution, and the cell needs its given.
  bool has_swap(Cell cell, DigitSet alternatives) const;

 private:
  template <class T>
  using PerDigit = std::array<T, kSide + 1>;
  static constexpr std::size_t kLines = 2 * kSide;

  bool can_swap_digits(std::size_t row, Digit digit, Digit other) const;
  bool can_swap_lines(Unit line, Unit other_line, std::size_t stride, Digit digit) const;

  Grid grid_{};
  Grid solution_;
  std::array<DigitSet, kUnits> given_digits_{};
  std::array<PlaceSet, kLines> given_places_{};
  PerDigit<UnitSet> given_units_{};
  /// These two describe the solution. They have each digit's place in each line, and the units of
  /// the cell that holds it in each row.
  PerDigit<std::array<std::uint8_t, kLines>> place_in_;
  PerDigit<std::array<UnitSet, kSide>> units_in_row_;
};

}  // namespace sudoku::tools
