#pragma once

#include "core/cells.hpp"

namespace sudoku::tools {

/// One bit for each unit, and one for each place of a unit.
using UnitSet = std::uint32_t;
using PlaceSet = std::uint16_t;

/// The givens of a puzzle whose solution is known. It can often tell, with no search, whether one
/// of them is needed. It avoids branches, as the processor could predict none of them.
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

  /// These are about a blank cell. The digits besides the solution's that no peer has:
  DigitSet rivals(Cell cell) const {
    const auto [row, column, box] = kUnitsOfCell[cell];
    return without(kAllDigits, given_digits_[row] | given_digits_[column] | given_digits_[box] |
                                   set_of(solution_[cell]));
  }
  bool is_hidden_single(Cell cell) const;
  /// Whether swapping two digits, or parts of two lines, changes the cell and no given.
  bool has_swap(Cell cell, DigitSet rivals) const;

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
  /// In the solution: where a digit is in each line, and the units of its cell in each row.
  PerDigit<std::array<std::uint8_t, kLines>> place_in_;
  PerDigit<std::array<UnitSet, kSide>> units_in_row_;
};

}  // namespace sudoku::tools
