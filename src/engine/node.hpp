// A node is one point in the search. It describes the grid by its six bands, three of rows and then
// three of columns:
//
//              box 0     box 1     box 2
//            +---------+---------+---------+
//   line 0   | . . .   | # # #   | . . .   |     A digit takes one triad in each line and one in
//   line 1   | # # #   | . . .   | . . .   |     each box. That leaves it six placements in a
//   line 2   | . . .   | . . .   | # # #   |     band. This one is {1, 0, 2}.
//            +---------+---------+---------+
//
// A node holds only which digits can still take each placement. A cell's candidates follow from
// that: they are the digits with a placement through both of its triads. Pruning always removes
// both placements through a triad, so the candidates also determine the placements.
#pragma once

#include <array>
#include <cstdint>

#include "core/candidates.hpp"

namespace sudoku::engine {

inline constexpr std::size_t kBands = 6;
inline constexpr std::size_t kPlacements = 6;

/// The box that each placement takes in each line.
inline constexpr std::array<std::array<std::size_t, 3>, kPlacements> kBoxOfPlacement{
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

/// The two placements that go through each triad, by box and then by line.
inline constexpr auto kPlacementsOfTriad = [] {
  std::array<std::array<std::array<std::size_t, 2>, 3>, 3> placements{};
  std::array<std::array<std::size_t, 3>, 3> filled{};
  for (std::size_t placement = 0; placement < kPlacements; ++placement) {
    for (std::size_t line = 0; line < 3; ++line) {
      const std::size_t box = kBoxOfPlacement[placement][line];
      placements[box][line][filled[box][line]++] = placement;
    }
  }
  return placements;
}();

/// What each placement becomes if the boxes of a band are renumbered so that box 1 is box 0, box 2
/// is box 1, and box 0 is box 2.
inline constexpr auto kRotatedPlacement = [] {
  std::array<std::size_t, kPlacements> rotated{};
  for (std::size_t placement = 0; placement < kPlacements; ++placement) {
    std::array<std::size_t, 3> boxes = kBoxOfPlacement[placement];
    for (std::size_t& box : boxes) box = (box + 2) % 3;
    while (kBoxOfPlacement[rotated[placement]] != boxes) ++rotated[placement];
  }
  return rotated;
}();

/// One of the nine boxes. Each band numbers its boxes by the diagonal that they lie on, as drawn
/// below. The three boxes of a diagonal can therefore share their code. They share no band, so the
/// processor can also overlap their work.
///
///   0 1 2
///   2 0 1
///   1 2 0
struct Box {
  std::size_t diagonal;
  std::size_t row;

  static constexpr Box in_column(std::size_t diagonal, std::size_t column) {
    return {diagonal, column - diagonal + (column < diagonal ? 3 : 0)};
  }
  constexpr std::size_t column() const { return row + diagonal - (row + diagonal < 3 ? 0 : 3); }
  constexpr std::size_t row_band() const { return row; }
  constexpr std::size_t column_band() const { return 3 + column(); }
  /// A box's nine places are numbered row by row.
  constexpr Cell cell(std::size_t place) const {
    return cell_at(3 * row + place / 3, 3 * column() + place % 3);
  }
};

/// A block is eight 16-bit values, which every instruction set can move and shuffle as one.
inline constexpr std::size_t kBlock = 8;
using Block = std::uint16_t __attribute__((vector_size(2 * kBlock)));

/// A node as it is kept in memory. Its 36 sets of digits are packed into one cache line, in a way
/// that only `lanes/packing.hpp` knows.
struct alignas(64) Node {
  static constexpr std::size_t kBlocks = 4;
  std::array<Block, kBlocks> blocks;
};

/// The engine works on this many nodes at once, each in a lane of its own. Narrower vectors take
/// the lanes in several groups, so that no search depends on the width of the vectors.
inline constexpr std::size_t kLanes = 32;
template <class T>
using PerLane = std::array<T, kLanes>;

/// A set of lanes, with one bit for each.
using LaneMask = std::uint32_t;

constexpr LaneMask lane_bit(std::size_t lane) { return LaneMask{1} << lane; }
/// Returns the set of the first `count` lanes. `count` must be from 1 to `kLanes`.
constexpr LaneMask first_lanes(std::size_t count) { return ~LaneMask{0} >> (kLanes - count); }
/// This adds the bits up by hand, because baseline x86-64 would call a function for
/// `std::popcount`.
constexpr std::size_t count_lanes(LaneMask lanes) {
  lanes -= lanes >> 1 & 0x5555'5555;
  lanes = (lanes & 0x3333'3333) + (lanes >> 2 & 0x3333'3333);
  return ((lanes + (lanes >> 4)) & 0x0f0f'0f0f) * 0x0101'0101 >> 24;
}

}  // namespace sudoku::engine
