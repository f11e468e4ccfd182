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
constexpr bool is_cell_symbol(char symbol) {
  return is_given_symbol(symbol) || is_blank_symbol(symbol);
}
constexpr Digit digit_of(char symbol) {
  return is_given_symbol(symbol) ? static_cast<Digit>(symbol - '0') : kBlank;
}

/// Sixteen bytes at a time, which every processor can do.
using Bytes = std::uint8_t __attribute__((vector_size(16)));
/// Where the vectors of a grid start. The last overlaps the one before.
inline constexpr std::array<Cell, 6> kVectorStarts{0, 16, 32, 48, 64, kCells - sizeof(Bytes)};

/// Reads 81 characters into `grid`. Returns whether they were all digits and dots.
inline bool read_digits_and_dots(const char* text, Grid& grid) {
  Bytes highest{};
#pragma GCC unroll 6
  for (const Cell start : kVectorStarts) {
    Bytes symbols;
    std::memcpy(&symbols, text + start, sizeof symbols);
    const Bytes digits = (symbols - '0') & ~Bytes(symbols == '.');
    highest = digits > highest ? digits : highest;
    std::memcpy(&grid[start], &digits, sizeof digits);
  }
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(highest > 9);
  return (halves[0] | halves[1]) == 0;
}

/// Writes 81 characters of a grid that has no blank.
inline void write_digits(const Grid& grid, char* text) {
#pragma GCC unroll 6
  for (const Cell start : kVectorStarts) {
    Bytes digits;
    std::memcpy(&digits, &grid[start], sizeof digits);
    digits += '0';
    std::memcpy(text + start, &digits, sizeof digits);
  }
}

/// Writes 81 characters.
inline void write_digits_and_dots(const Grid& grid, char* text) {
#pragma GCC unroll 6
  for (const Cell start : kVectorStarts) {
    Bytes digits;
    std::memcpy(&digits, &grid[start], sizeof digits);
    const Bytes symbols = digits + '0' - (Bytes(digits == 0) & ('0' - '.'));
    std::memcpy(text + start, &symbols, sizeof symbols);
  }
}

}  // namespace sudoku
