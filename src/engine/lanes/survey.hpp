// Which lanes are dead, and which are decided.
#pragma once

#include "engine/lanes/box.hpp"

namespace sudoku::engine {

/// Falls whenever a placement goes, so it shows progress. It cannot overflow: 36 * 511 < 65536.
template <class Isa>
SUDOKU_INLINE Vec<Isa> sum_of_placements(const LaneNode<Isa>& node) {
  Vec<Isa> sum{};
  SUDOKU_UNROLL
  for (const Placements<Isa>& band : node) {
    sum += (band[0] + band[1] + band[2]) + (band[3] + band[4] + band[5]);
  }
  return sum;
}

/// Such a lane is solved unless it is dead: each digit has one placement in each band, and so one
/// cell in each box, and no cell is left empty.
template <class Isa>
SUDOKU_INLINE LaneMask decided_lanes(Vec<Isa> sum) {
  return Isa::zero_lanes(sum ^ (kBands * kAllDigits));
}

/// The lanes with an empty cell, or with a digit that has no placement in some band.
template <class Isa>
SUDOKU_INLINE LaneMask dead_lanes(const LaneNode<Isa>& node, auto marks) {
  Vec<Isa> placeable = Isa::splat(kAllDigits);
  SUDOKU_UNROLL
  for (const Placements<Isa>& band : node) {
    placeable &= Isa::any_of(band[0], band[1], band[2]) | Isa::any_of(band[3], band[4], band[5]);
  }
  // One for each column of a box, so that the steps need not wait for each other.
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
