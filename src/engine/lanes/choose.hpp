// Chooses where each lane guesses, by fewest options first.
#pragma once

#include "engine/lanes/lane_node.hpp"

namespace sudoku::engine {

/// `more_than[n]` has the digits with more than n placements in a band.
template <class Isa>
using PlacementCounts = std::array<Vec<Isa>, 4>;

template <class Isa>
SUDOKU_INLINE PlacementCounts<Isa> count_placements(const Placements<Isa>& placements) {
  PlacementCounts<Isa> more_than{};
  SUDOKU_UNROLL
  for (const Vec<Isa> digits : placements) {
    more_than[3] |= more_than[2] & digits;
    more_than[2] |= more_than[1] & digits;
    more_than[1] |= more_than[0] & digits;
    more_than[0] |= digits;
  }
  return more_than;
}

/// Returns the lowest of the digits that have the fewest placements, but more than one.
template <class Isa>
SUDOKU_INLINE Vec<Isa> choose_digit(const PlacementCounts<Isa>& more_than) {
  const Vec<Isa> digits = Isa::subset_if_any(
      more_than[1] & ~more_than[2], Isa::subset_if_any(more_than[2] & ~more_than[3], more_than[1]));
  return digits & -digits;
}

/// Divides a digit's placements as evenly as one triad can, and returns those inside the triad.
/// Placements 2n and 2n + 1 go through triad n of the band's first line. The first such triad that
/// has the digit is taken, but of four or more placements it must have two.
template <class Isa>
SUDOKU_INLINE Placements<Isa> choose_triad(const Placements<Isa>& placements, Vec<Isa> digit,
                                           const PlacementCounts<Isa>& more_than) {
  Placements<Isa> inside;
  SUDOKU_UNROLL
  for (std::size_t i = 0; i < kPlacements; i += 2) {
    const Vec<Isa> both = placements[i] & placements[i + 1];
    const Vec<Isa> taken = digit & (both | ((placements[i] | placements[i + 1]) & ~more_than[3]));
    digit ^= taken;
    inside[i] = taken;
    // If the triad has the digit's only two placements, a triad of another line tells them apart.
    inside[i + 1] = taken & ~(both & ~more_than[2]);
  }
  return inside;
}

/// Ranks the bands for guessing, with the lowest first. A band's rank is its number of placements,
/// but a band that is decided comes last.
template <class Isa>
SUDOKU_INLINE std::array<Vec<Isa>, kBands> rank_bands(const LaneNode<Isa>& node, Aim aim) {
  std::array<Vec<Isa>, kBands> ranks;
  SUDOKU_LOOP
  for (std::size_t band = 0; band < kBands; ++band) {
    // A decided band has nine placements, which wraps round to the highest rank.
    ranks[band] = Isa::count_in_all(node[band]) - (kSide + 1);
  }
  if (aim == Aim::kSolving) return ranks;

  // Once the bands of one direction are decided, the other three are independent of each other, so
  // their remainders recur. A count therefore keeps to the direction that has come further.
  constexpr std::uint16_t kLater = 64;
  const Vec<Isa> lead_of_rows = (ranks[3] + ranks[4] + ranks[5]) - (ranks[0] + ranks[1] + ranks[2]);
  const auto rows_ahead = Vec<Isa>(Signed<Isa>(lead_of_rows) > 0);
  SUDOKU_UNROLL
  for (std::size_t band = 0; band < kBands; ++band)
    ranks[band] |= kLater & (band < 3 ? ~rows_ahead : rows_ahead);
  return ranks;
}

/// Chooses the undecided band with the fewest placements in all, and there the digit with the
/// fewest. The idea is tdoku's. Only the lanes that are all ones in `is_stalled` get a guess.
template <class Isa>
SUDOKU_INLINE void choose(const LaneNode<Isa>& node, Vec<Isa> is_stalled, Aim aim,
                          std::size_t first_lane, Guesses& guesses) {
  const std::array<Vec<Isa>, kBands> ranks = rank_bands<Isa>(node, aim);
  Vec<Isa> best_band{};
  Vec<Isa> best_rank = ranks[0];
  Placements<Isa> chosen = node[0];
  SUDOKU_LOOP
  for (std::size_t band = 1; band < kBands; ++band) {
    const auto better = ranks[band] < best_rank;
    best_rank = better ? ranks[band] : best_rank;
    best_band = better ? Isa::splat(band) : best_band;
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kPlacements; ++i) chosen[i] = better ? node[band][i] : chosen[i];
  }
  const PlacementCounts<Isa> counts = count_placements<Isa>(chosen);
  const Vec<Isa> digit = choose_digit<Isa>(counts) & is_stalled;
  const Placements<Isa> inside = choose_triad<Isa>(chosen, digit, counts);
  Isa::store(&guesses.band[first_lane], best_band);
  Isa::store(&guesses.digit[first_lane], digit);
  SUDOKU_UNROLL
  for (std::size_t i = 0; i < kPlacements; ++i)
    Isa::store(&guesses.inside[i][first_lane], inside[i]);
}

}  // namespace sudoku::engine
