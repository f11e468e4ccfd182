// The characters that stand for cells.
#pragma once

#include <cstring>
#include <string_view>

#include "core/names.hpp"

namespace sudoku {

constexpr bool is_given_symbol(char symbol) { return symbol >= '1' && symbol <= '9'; }
constexpr bool is_blank_symbol(char symbol) {
  return symbol == '.' || symbol == '0' || symbol == '_' || symbol == '-' || symbol == '*' ||
         symbol == 'x' || symbol == 'X' || symbol == '?';
}
/// A table, because digits and blanks come at random, and branches on them would be mispredicted.
inline constexpr auto kIsCellSymbol = [] {
  std::array<bool, 256> table{};
  for (char symbol = 0; symbol < 127; ++symbol) {
    table[static_cast<unsigned char>(symbol)] = is_given_symbol(symbol) || is_blank_symbol(symbol);
  }
  return table;
}();
constexpr bool is_cell_symbol(char symbol) {
  return kIsCellSymbol[static_cast<unsigned char>(symbol)];
}
constexpr Digit digit_of(char symbol) {
  return is_given_symbol(symbol) ? static_cast<Digit>(symbol - '0') : kBlank;
}

/// Sixteen bytes at a time, which every processor can do.
using Bytes = std::uint8_t __attribute__((vector_size(16)));
/// Whole vectors cover all cells but the last.
inline constexpr Cell kLastCell = kCells - 1;

/// Reads 81 characters into `grid`. Returns whether they were all 1 to 9 or `blank`.
inline bool read_digits(const char* text, char blank, Grid& grid) {
  Bytes highest{};
#pragma GCC unroll 5
  for (Cell start = 0; start < kLastCell; start += sizeof(Bytes)) {
    Bytes symbols;
    std::memcpy(&symbols, text + start, sizeof symbols);
    const auto is_given = Bytes(symbols != static_cast<std::uint8_t>(blank));
    const Bytes from_one = (symbols - '1') & is_given;
    highest = from_one > highest ? from_one : highest;
    const Bytes digits = from_one - is_given;
    std::memcpy(&grid[start], &digits, sizeof digits);
  }
  const char last = text[kLastCell];
  grid[kLastCell] = static_cast<Digit>((last - '0') * int{last != blank});
  using Halves = std::int64_t __attribute__((vector_size(sizeof(Bytes))));
  const auto sound = Halves(highest < 9);
  return (sound[0] & sound[1]) == -1 && (int{last == blank} | int{is_given_symbol(last)}) != 0;
}

/// Writes 81 characters. With '0' as a constant for the blank, it is faster.
inline void write_symbols(const Grid& grid, char blank, char* text) {
#pragma GCC unroll 6
  for (Cell next = 0; next < kCells; next += sizeof(Bytes)) {
    const Cell start = std::min(next, kCells - sizeof(Bytes));
    Bytes digits;
    std::memcpy(&digits, &grid[start], sizeof digits);
    const Bytes symbols = digits + '0' + (Bytes(digits == 0) & static_cast<Digit>(blank - '0'));
    std::memcpy(text + start, &symbols, sizeof symbols);
  }
}

}  // namespace sudoku
