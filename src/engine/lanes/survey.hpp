// Tests the nodes of a group of lanes: which have met a contradiction, and which have nothing left
// to decide.
#pragma once

#include "engine/lanes/box.hpp"

namespace sudoku::engine {

/// Returns the sum of a node's 36 sets, read as numbers. The sum falls whenever a placement is
/// removed, so it shows whether a sweep has changed anything. It cannot overflow, since 36 * 511 <
/// 65536.
template <class Isa>
SUDOKU_INLINE Vec<Isa> sum_of_placements(const LaneNode<Isa>& node) {
  Vec<Isa> sum{};
  SUDOKU_UNROLL
  for (const Placements<Isa>& band : node) {
    sum += (band[0] + band[1] + band[2]) + (band[3] + band[4] + band[5]);
  }
  return sum;
}

/// Returns the lanes whose `sum_of_placements` is that of a solution. Such a lane is solved unless
/// it is dead: each digit has one placement in each band, and so one cell in each box, and no cell
/// is left empty.
template <class Isa>
SUDOKU_INLINE LaneMask decided_lanes(Vec<Isa> sum) {
  return Isa::zero_lanes(sum ^ (kBands * kAllDigits));
}

/// Returns the lanes with an empty cell, or with a digit that has no placement in some band.
template <class Isa>
SUDOKU_INLINE LaneMask dead_lanes(const LaneNode<Isa>& node, auto marks) {
  Vec<Isa> placeable = Isa::splat(kAllDigits);
  SUDOKU_UNROLL
  for (const Placements<Isa>& band : node) {
    placeable &= Isa::any_of(band[0], band[1], band[2]) | Isa::any_of(band[3], band[4], band[5]);
  }
  // An empty cell is the smallest set. There is a running minimum for each column of a box, so that
  // the steps need not wait for each other.
  Triads<Isa> least{placeable, placeable, placeable};
  SUDOKU_FOR_EACH_BOX (box) {
    const BoxTriads<Isa> possible = possible_digits<Isa>(node, box);
    SUDOKU_UNROLL
    for (std::size_t place = 0; place < kSide; ++place) {
      const Vec<Isa> cell = marks.allowed(possible.at(place), box, place);
      least[place % 3] = Isa::min(least[place % 3], cell);
    }
  }
  const Vec<Isa> least_cell = Isa::min(Isa::min(least[0], least[1]), least[2]);
  return Isa::zero_lanes(placeable == kAllDigits ? least_cell : Vec<Isa>{});
}

}  // namespace sudoku::engine
