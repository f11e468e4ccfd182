// A group of nodes in the lanes of vectors.
#pragma once

#include "engine/lanes/transpose.hpp"

namespace sudoku::engine {

/// For each placement in a band, the digits that can take it.
template <class Isa>
using Placements = std::array<Vec<Isa>, kPlacements>;
template <class Isa>
using LaneNode = std::array<Placements<Isa>, kBands>;

/// A set of digits for each cell.
template <class Isa>
using LaneGrid = std::array<Vec<Isa>, kCells>;

template <class Isa>
SUDOKU_INLINE void load_lanes(const NodeRack& rack, std::size_t first_lane, LaneNode<Isa>& node) {
  SUDOKU_LOOP
  for (std::size_t band = 0; band < kBands; ++band) {
    Tile<Isa> rows;
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kBlock; ++i) rows[i] = Isa::load(rack.row(band, first_lane, i));
    rows = transposed<Isa>(rows);
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kPlacements; ++i) node[band][i] = rows[i];
  }
}

template <class Isa>
SUDOKU_INLINE void store_lanes(const LaneNode<Isa>& node, NodeRack& rack, std::size_t first_lane) {
  SUDOKU_LOOP
  for (std::size_t band = 0; band < kBands; ++band) {
    Tile<Isa> rows{};
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kPlacements; ++i) rows[i] = node[band][i];
    rows = transposed<Isa>(rows);
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kBlock; ++i) Isa::store(rack.row(band, first_lane, i), rows[i]);
  }
}

/// The pencil marks of a group of lanes.
template <class Isa>
struct LaneMarks {
  /// The group's part of the first cell.
  const std::byte* start;

  LaneMarks(const Marks& marks, std::size_t first_lane)
      : start(reinterpret_cast<const std::byte*>(&marks) + first_lane * sizeof(DigitSet)) {}

  Vec<Isa> allowed(Vec<Isa> digits, Box box, std::size_t place) const {
    // From the box's corner, each place is a constant away.
    const std::byte* corner = start + box.cell(0) * sizeof(PerLane<DigitSet>);
    return digits & Isa::load(corner + Box{}.cell(place) * sizeof(PerLane<DigitSet>));
  }
};

/// Stands in for them, so that puzzles of givens alone pay nothing.
template <class Isa>
struct NoMarks {
  static Vec<Isa> allowed(Vec<Isa> digits, Box /*box*/, std::size_t /*place*/) { return digits; }
};

}  // namespace sudoku::engine
