// The nodes of one group of lanes, as vectors, and their pencil marks.
#pragma once

#include "engine/lanes/transpose.hpp"

namespace sudoku::engine {

/// For each of the six placements in a band, the digits that can still take it.
template <class Isa>
using Placements = std::array<Vec<Isa>, kPlacements>;
template <class Isa>
using LaneNode = std::array<Placements<Isa>, kBands>;

/// A set of digits for each cell.
template <class Isa>
using LaneGrid = std::array<Vec<Isa>, kCells>;

/// Returns the nodes of the group that starts at `first_lane`.
template <class Isa>
LaneNode<Isa>& group_of(LaneNodes& nodes, std::size_t first_lane) {
  return *reinterpret_cast<LaneNode<Isa>*>(&nodes.values[first_lane * kBands * kPlacements]);
}
template <class Isa>
const LaneNode<Isa>& group_of(const LaneNodes& nodes, std::size_t first_lane) {
  return *reinterpret_cast<const LaneNode<Isa>*>(&nodes.values[first_lane * kBands * kPlacements]);
}

/// The pencil marks of a group of lanes.
template <class Isa>
struct LaneMarks {
  /// This points to the marks that the group's first lane has in the first cell.
  const std::byte* start;

  LaneMarks(const Marks& marks, std::size_t first_lane)
      : start(reinterpret_cast<const std::byte*>(&marks) + first_lane * sizeof(DigitSet)) {}

  /// Returns the digits that the marks allow at a place in a box.
  Vec<Isa> allowed(Vec<Isa> digits, Box box, std::size_t place) const {
    // Each place is at a constant distance from the box's corner, so only the corner is computed.
    const std::byte* corner = start + box.cell(0) * sizeof(PerLane<DigitSet>);
    return digits & Isa::load(corner + Box{}.cell(place) * sizeof(PerLane<DigitSet>));
  }
};

/// This type stands in for `LaneMarks`, so that puzzles of givens alone pay nothing.
template <class Isa>
struct NoMarks {
  static Vec<Isa> allowed(Vec<Isa> digits, Box /*box*/, std::size_t /*place*/) { return digits; }
};

}  // namespace sudoku::engine
