// Digits, sets of digits, and the grid of candidate lists.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/geometry.hpp"
#include "sudoku/grid.hpp"

namespace sudoku {

using Digit = std::uint8_t;
/// Bit 0 stands for the digit 1, and bit 8 for the digit 9.
using DigitSet = std::uint16_t;
/// The digits that each cell may still hold. A solved cell has a set of one. A puzzle is said to
/// have pencil marks if some cell has neither one candidate nor all nine.
using CandidateGrid = std::array<DigitSet, kCells>;

inline constexpr Digit kBlank = 0;
inline constexpr DigitSet kAllDigits = 0x1ff;

constexpr DigitSet set_of(std::size_t digit) { return static_cast<DigitSet>(1U << digit >> 1); }
constexpr bool contains(DigitSet set, std::size_t digit) { return (set & set_of(digit)) != 0; }
constexpr DigitSet without(DigitSet set, DigitSet gone) {
  return static_cast<DigitSet>(set & ~gone);
}
constexpr bool is_single(DigitSet set) { return set != 0 && (set & (set - 1)) == 0; }
constexpr Digit lowest_digit(DigitSet set) { return static_cast<Digit>(std::countr_zero(set) + 1); }

/// The sizes are a table, because baseline x86-64 has no instruction that counts bits.
inline constexpr auto kSizeOfSet = [] {
  std::array<std::uint8_t, kAllDigits + 1> sizes{};
  for (unsigned set = 0; set <= kAllDigits; ++set) {
    sizes[set] = static_cast<std::uint8_t>(std::popcount(set));
  }
  return sizes;
}();
constexpr std::size_t size_of(DigitSet set) { return kSizeOfSet[set]; }

/// Returns the candidates of a cell that holds this given, or all nine for a blank.
constexpr DigitSet allowed_by(Digit digit) {
  // This is arithmetic, because givens and blanks come at random and a branch would be
  // mispredicted.
  return static_cast<DigitSet>(set_of(digit) | kAllDigits * unsigned{digit == kBlank});
}

constexpr CandidateGrid candidates_of(const Grid& grid) {
  CandidateGrid candidates{};
  std::ranges::transform(grid, candidates.begin(), allowed_by);
  return candidates;
}

/// This overload lets a template take either kind of puzzle.
constexpr CandidateGrid candidates_of(const CandidateGrid& candidates) { return candidates; }

/// The digit of each set of one, and a blank for every other set.
inline constexpr auto kDigitOfSet = [] {
  std::array<Digit, kAllDigits + 1> digits{};
  for (Digit digit = 1; digit <= kSide; ++digit) digits[set_of(digit)] = digit;
  return digits;
}();

/// Returns the digits of the solved cells, with a blank in every other cell.
constexpr Grid givens_of(const CandidateGrid& candidates) {
  Grid grid{};
  std::ranges::transform(candidates, grid.begin(), [](DigitSet set) { return kDigitOfSet[set]; });
  return grid;
}

/// Returns whether some cell is neither a given nor blank.
constexpr bool has_pencil_marks(const CandidateGrid& candidates) {
  // The loop never ends early, so that the compiler can take eight cells at a time.
  DigitSet strays = 0;
  for (const DigitSet set : candidates) {
    const auto beyond_one = static_cast<DigitSet>(set == 0 ? 1 : set & (set - 1));
    strays |= set == kAllDigits ? DigitSet{0} : beyond_one;
  }
  return strays != 0;
}

constexpr std::size_t count_givens(const Grid& grid) {
  // A sum in one byte lets the compiler add sixteen cells at a time.
  std::uint8_t givens = 0;
  for (const Digit digit : grid)
    givens = static_cast<std::uint8_t>(givens + (digit != kBlank ? 1 : 0));
  return givens;
}

}  // namespace sudoku
