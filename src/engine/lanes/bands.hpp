// Bands, triads and placements, as tables. There are six bands: three of rows, three of columns.
//
//              box 0     box 1     box 2
//            +---------+---------+---------+
//   line 0   | . . .   | # # #   | . . .   |     A digit takes one triad in each line and one in
//   line 1   | # # #   | . . .   | . . .   |     each box. That leaves it six placements in a
//   line 2   | . . .   | . . .   | # # #   |     band. This one is {1, 0, 2}.
//            +---------+---------+---------+
#pragma once

#include <bit>
#include <cstring>
#include <utility>

#include "engine/kernel.hpp"

namespace sudoku::engine {

inline constexpr std::size_t kBands = 6;
inline constexpr std::size_t kPlacements = 6;

/// The box that each placement takes in each line.
inline constexpr std::array<std::array<std::size_t, 3>, kPlacements> kBoxOfPlacement{
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

/// The two placements that go through each triad. Triad `3 * line + box` is where those two meet.
inline constexpr auto kPlacementsOfTriad = [] {
  std::array<std::array<std::size_t, 2>, kSide> placements{};
  std::array<std::size_t, kSide> filled{};
  for (std::size_t placement = 0; placement < kPlacements; ++placement) {
    for (std::size_t line = 0; line < 3; ++line) {
      const std::size_t triad = 3 * line + kBoxOfPlacement[placement][line];
      placements[triad][filled[triad]++] = placement;
    }
  }
  return placements;
}();

/// How to walk a band: the distance between its lines, and between the cells of a line.
struct Direction {
  std::size_t line_step;
  std::size_t cell_step;

  /// Counted from the band's first cell.
  constexpr Cell cell(std::size_t triad, std::size_t place) const {
    return triad / 3 * line_step + (triad % 3 * 3 + place) * cell_step;
  }
  constexpr Cell first_cell(std::size_t band) const { return 3 * band * line_step; }
};
inline constexpr Direction kRows{kSide, 1};
inline constexpr Direction kColumns{1, kSide};

/// For rows and for columns, each cell's triad as `4 * line + box`, with lines from 0 to 8.
inline constexpr auto kTriadCodes = [] {
  std::array<Node, 2> codes{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    codes[0].cells[cell] = static_cast<std::uint16_t>(4 * row_of(cell) + column_of(cell) / 3);
    codes[1].cells[cell] = static_cast<std::uint16_t>(4 * column_of(cell) + row_of(cell) / 3);
  }
  return codes;
}();

/// For each set of placements, the triad (as `4 * line + box`) that divides it most evenly.
inline constexpr auto kDividingTriad = [] {
  std::array<std::uint8_t, 1U << kPlacements> best{};
  for (unsigned set = 0; set < best.size(); ++set) {
    int best_balance = 0;
    for (std::size_t triad = 0; triad < kSide; ++triad) {
      const auto [first, second] = kPlacementsOfTriad[triad];
      const int inside = std::popcount(set & (1U << first | 1U << second));
      const int balance = inside * (std::popcount(set) - inside);
      if (balance <= best_balance) continue;
      best_balance = balance;
      best[set] = static_cast<std::uint8_t>(triad / 3 * 4 + triad % 3);
    }
  }
  return best;
}();

/// Odd factors from a linear congruential generator.
inline constexpr auto kHashFactors = [] {
  std::array<std::uint16_t, 64> factors{};
  std::uint32_t state = 1;
  for (std::uint16_t& factor : factors) {
    state = state * 1664525 + 1013904223;
    factor = static_cast<std::uint16_t>(state >> 16 | 1);
  }
  return factors;
}();

}  // namespace sudoku::engine
