// Where to guess: fewest options first.
#pragma once

#include "engine/lanes/lane_node.hpp"

namespace sudoku::engine {

template <class Isa>
struct Choice {
  Vec<Isa> band;
  /// A set of one.
  Vec<Isa> digit;
  /// Those of the digit, as bits.
  Vec<Isa> placements;
};

/// The digit with the fewest placements, but more than one; the lowest of them.
template <class Isa>
SUDOKU_INLINE Vec<Isa> choose_digit(const Placements<Isa>& placements) {
  std::array<Vec<Isa>, 4> more_than{};
  SUDOKU_UNROLL
  for (const Vec<Isa> digits : placements) {
    more_than[3] |= more_than[2] & digits;
    more_than[2] |= more_than[1] & digits;
    more_than[1] |= more_than[0] & digits;
    more_than[0] |= digits;
  }
  const Vec<Isa> digits = Isa::subset_if_any(
      more_than[1] & ~more_than[2], Isa::subset_if_any(more_than[2] & ~more_than[3], more_than[1]));
  return digits & -digits;
}

/// The lowest rank goes first. It is the band's number of placements, but a decided band is last.
template <class Isa>
SUDOKU_INLINE std::array<Vec<Isa>, kBands> rank_bands(const LaneNode<Isa>& node, Aim aim) {
  std::array<Vec<Isa>, kBands> ranks;
  SUDOKU_LOOP
  for (std::size_t band = 0; band < kBands; ++band) {
    Vec<Isa> count{};
    SUDOKU_UNROLL
    for (const Vec<Isa> digits : node[band]) count += Isa::count_digits(digits);
    ranks[band] = count;
  }
  // Once the bands of one direction are decided, the other three are independent of each other, so
  // their remainders recur. A count therefore keeps to the direction that has come further.
  constexpr std::uint16_t kLater = 64;
  const auto rows_ahead = Vec<Isa>(ranks[0] + ranks[1] + ranks[2] < ranks[3] + ranks[4] + ranks[5]);
  const Vec<Isa> handicap = Isa::splat(aim == Aim::kSolving ? 0 : kLater);
  SUDOKU_UNROLL
  for (std::size_t band = 0; band < kBands; ++band) {
    // A decided band has nine placements, which wraps round to the highest rank.
    ranks[band] = (ranks[band] - (kSide + 1)) | (handicap & (band < 3 ? ~rows_ahead : rows_ahead));
  }
  return ranks;
}

/// The undecided band with the fewest placements in all, then its digit with the fewest. The idea
/// is tdoku's.
template <class Isa>
SUDOKU_INLINE Choice<Isa> choose(const LaneNode<Isa>& node, Aim aim) {
  const std::array<Vec<Isa>, kBands> ranks = rank_bands<Isa>(node, aim);
  Choice<Isa> choice{};
  Placements<Isa> chosen = node[0];
  Vec<Isa> best = ranks[0];
  SUDOKU_LOOP
  for (std::size_t band = 1; band < kBands; ++band) {
    const auto better = ranks[band] < best;
    best = better ? ranks[band] : best;
    choice.band = better ? Isa::splat(band) : choice.band;
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kPlacements; ++i) chosen[i] = better ? node[band][i] : chosen[i];
  }
  choice.digit = choose_digit<Isa>(chosen);
  SUDOKU_UNROLL
  for (std::size_t i = 0; i < kPlacements; ++i) {
    choice.placements |= (chosen[i] & choice.digit) != 0 ? Isa::splat(1U << i) : Vec<Isa>{};
  }
  return choice;
}

}  // namespace sudoku::engine
