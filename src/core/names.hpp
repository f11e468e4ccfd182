// What cells, units and digits are called in messages. Counting starts at 1.
#pragma once

#include <string>

#include "core/candidates.hpp"

namespace sudoku {

constexpr char symbol_of(std::size_t digit) {
  return digit == kBlank ? '.' : static_cast<char>('0' + digit);
}

/// "r4c7"
inline std::string cell_name(Cell cell) {
  return {'r', symbol_of(row_of(cell) + 1), 'c', symbol_of(column_of(cell) + 1)};
}

/// "row 4", "column 7", "box 6"
inline std::string unit_name(Unit unit) {
  constexpr std::array kKinds{"row ", "column ", "box "};
  return std::string(kKinds[unit / kSide]) + symbol_of(unit % kSide + 1);
}

/// "247"
inline std::string digits_name(DigitSet set) {
  std::string name;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    if (contains(set, digit)) name += symbol_of(digit);
  }
  return name;
}

}  // namespace sudoku
