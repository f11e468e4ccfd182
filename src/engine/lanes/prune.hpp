// Pruning, for all digits and all lanes at once, with no branch. One pass over a band gives naked
// and hidden singles, both kinds of locked candidates, and full triads.
#pragma once

#include "engine/lanes/vector.hpp"

namespace sudoku::engine {

/// A set of digits for each triad of a band.
template <class Isa>
using Triads = std::array<Vec<Isa>, kSide>;
/// For each placement, the digits that can take it.
template <class Isa>
using Placements = std::array<Vec<Isa>, kPlacements>;

/// The digits that are in a triad of `own`, and in neither other triad of that line in `rivals`.
template <class Isa>
[[gnu::always_inline]] inline Vec<Isa> unrivalled(Vec<Isa> own, const Triads<Isa>& rivals,
                                                  std::size_t triad) {
  const std::size_t first = triad / 3 * 3;
  return Isa::only_first(own, rivals[first + (triad + 1) % 3], rivals[first + (triad + 2) % 3]);
}

template <class Isa>
[[gnu::always_inline]] inline Placements<Isa> placements_within(const Triads<Isa>& triads) {
  Placements<Isa> placements;
#pragma GCC unroll 6
  for (std::size_t i = 0; i < kPlacements; ++i) {
    const auto& box = kBoxOfPlacement[i];
    placements[i] = Isa::all_of(triads[box[0]], triads[3 + box[1]], triads[6 + box[2]]);
  }
  return placements;
}

/// The digits that each triad can hold: those with a placement through it that avoids every line
/// where the digit is solved elsewhere.
template <class Isa, Direction Way>
[[gnu::always_inline]] inline Triads<Isa> possible_digits(const Vec<Isa>* band) {
  Triads<Isa> open;
  Triads<Isa> solved;
#pragma GCC unroll 3
  for (std::size_t first = 0; first < kSide; first += 3) {
#pragma GCC unroll 3
    for (std::size_t triad = first; triad < first + 3; ++triad) {
      const Vec<Isa> a = band[Way.cell(triad, 0)];
      const Vec<Isa> b = band[Way.cell(triad, 1)];
      const Vec<Isa> c = band[Way.cell(triad, 2)];
      open[triad] = Isa::any_of(a, b, c);
      solved[triad] =
          Isa::add_if_solved(Isa::add_if_solved(Isa::add_if_solved(Vec<Isa>{}, a), b), c);
    }
#pragma GCC unroll 3
    for (std::size_t triad = first; triad < first + 3; ++triad) {
      open[triad] = unrivalled<Isa>(open[triad], solved, triad);
    }
  }
  const Placements<Isa> placements = placements_within<Isa>(open);
  Triads<Isa> possible;
#pragma GCC unroll 9
  for (std::size_t triad = 0; triad < kSide; ++triad) {
    const auto [one, other] = kPlacementsOfTriad[triad];
    possible[triad] = placements[one] | placements[other];
  }
  return possible;
}

template <class Isa, Direction Way>
[[gnu::always_inline]] inline void prune_band(Vec<Isa>* band) {
  const Triads<Isa> possible = possible_digits<Isa, Way>(band);
#pragma GCC unroll 9
  for (std::size_t triad = 0; triad < kSide; ++triad) {
    Vec<Isa>& a = band[Way.cell(triad, 0)];
    Vec<Isa>& b = band[Way.cell(triad, 1)];
    Vec<Isa>& c = band[Way.cell(triad, 2)];
    const Vec<Isa> required = unrivalled<Isa>(possible[triad], possible, triad);
    const Vec<Isa> allowed = Isa::subset_if_three(required, possible[triad]);
    const Vec<Isa> forced = required & ~Isa::two_of(a, b, c);
    a = Isa::narrow(a, forced, allowed);
    b = Isa::narrow(b, forced, allowed);
    c = Isa::narrow(c, forced, allowed);
  }
}

/// Prunes the three bands of rows, or of columns.
template <class Isa, Direction Way>
[[gnu::noinline]] void prune(LaneGrid<Isa>& grid) {
#pragma GCC unroll 1
  for (std::size_t band = 0; band < 3; ++band) prune_band<Isa, Way>(&grid[Way.first_cell(band)]);
}

}  // namespace sudoku::engine
