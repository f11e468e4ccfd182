// A point in the search. There are six bands, three of rows and then three of columns:
//
//              box 0     box 1     box 2
//            +---------+---------+---------+
//   line 0   | . . .   | # # #   | . . .   |     A digit takes one triad in each line and one in
//   line 1   | # # #   | . . .   | . . .   |     each box. That leaves it six placements in a
//   line 2   | . . .   | . . .   | # # #   |     band. This one is {1, 0, 2}.
//            +---------+---------+---------+
//
// A node holds only which digits can still take each placement. A cell's candidates follow from
// that: they are the digits with a placement through both of its triads. Placements only ever go
// a whole triad at a time, so the candidates say all that the placements do.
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

/// Each band numbers its boxes by the diagonal that they lie on. So the three boxes of a diagonal
/// can share their code. They share no band, so their work can overlap too.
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

/// The 16-bit values in 128 bits, which every instruction set can move and shuffle as one.
inline constexpr std::size_t kBlock = 8;
using Block = std::uint16_t __attribute__((vector_size(2 * kBlock)));

/// For each band, the digits of each placement. What the last two values hold is of no account.
using Node = std::array<Block, kBands>;

/// Nodes that a kernel advances in one call. Narrower vectors take them in several groups, so that
/// no search depends on the vector width.
inline constexpr std::size_t kLanes = 32;
/// One bit for each lane.
using LaneMask = std::uint32_t;

constexpr LaneMask lane_bit(std::size_t lane) { return LaneMask{1} << lane; }
/// `count` is from 1 to `kLanes`.
constexpr LaneMask first_lanes(std::size_t count) { return ~LaneMask{0} >> (kLanes - count); }

/// A node for each lane. Lanes that are eight apart lie side by side, so that vectors of any width
/// need only transpose within their blocks.
class alignas(64) NodeRack {
 public:
  Block& at(std::size_t band, std::size_t lane) { return blocks_[band][slot(lane)]; }
  const Block& at(std::size_t band, std::size_t lane) const { return blocks_[band][slot(lane)]; }
  /// Lane `first_lane + i` and every eighth after it, where `first_lane` is a multiple of eight.
  Block* row(std::size_t band, std::size_t first_lane, std::size_t i) {
    return &blocks_[band][i * kRowSize + first_lane / kBlock];
  }
  const Block* row(std::size_t band, std::size_t first_lane, std::size_t i) const {
    return &blocks_[band][i * kRowSize + first_lane / kBlock];
  }

  Node get(std::size_t lane) const {
    Node node;
    for (std::size_t band = 0; band < kBands; ++band) node[band] = at(band, lane);
    return node;
  }
  void set(std::size_t lane, const Node& node) {
    for (std::size_t band = 0; band < kBands; ++band) at(band, lane) = node[band];
  }

 private:
  static constexpr std::size_t kRowSize = kLanes / kBlock;
  static constexpr std::size_t slot(std::size_t lane) {
    return lane % kBlock * kRowSize + lane / kBlock;
  }

  std::array<std::array<Block, kLanes>, kBands> blocks_{};
};

}  // namespace sudoku::engine
