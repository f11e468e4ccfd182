// After pruning: which lanes are dead or solved, and where the others have the fewest options.
#pragma once

#include "engine/lanes/prune.hpp"

namespace sudoku::engine {

/// Falls whenever a candidate goes, so it shows progress. It cannot overflow: 81 * 511 < 65536.
template <class Isa>
Vec<Isa> sum_of_cells(const LaneGrid<Isa>& grid) {
  Vec<Isa> sum{};
#pragma GCC unroll 27
  for (Cell cell = 0; cell < kCells; cell += 3) sum += grid[cell] + grid[cell + 1] + grid[cell + 2];
  return sum;
}

template <class Isa>
struct Survey {
  std::array<Placements<Isa>, kBands> placements;
  /// The digits that have a placement in every band.
  Vec<Isa> placeable = Isa::splat(kAllDigits);
  Vec<Isa> least_cell = Isa::splat(kAllDigits);
  Vec<Isa> sum{};

  explicit Survey(const LaneGrid<Isa>& grid) {
    for (std::size_t band = 0; band < 3; ++band) {
      add_band<kRows>(&grid[kRows.first_cell(band)], placements[band]);
      add_band<kColumns>(&grid[kColumns.first_cell(band)], placements[3 + band]);
    }
  }

  LaneMask dead() const {
    return Isa::zero_lanes(placeable == kAllDigits ? least_cell : Vec<Isa>{});
  }
  /// In a lane that is not dead, each unit holds all digits. At this sum it holds none twice.
  LaneMask solved_unless_dead() const { return Isa::zero_lanes(sum ^ (kSide * kAllDigits)); }

 private:
  template <Direction Way>
  [[gnu::always_inline]] void add_band(const Vec<Isa>* band, Placements<Isa>& found) {
    Triads<Isa> triads;
#pragma GCC unroll 9
    for (std::size_t triad = 0; triad < kSide; ++triad) {
      const Vec<Isa> a = band[Way.cell(triad, 0)];
      const Vec<Isa> b = band[Way.cell(triad, 1)];
      const Vec<Isa> c = band[Way.cell(triad, 2)];
      triads[triad] = Isa::any_of(a, b, c);
      if constexpr (Way.cell_step == 1) {  // each cell once is enough
        sum += a + b + c;
        least_cell = Isa::min(least_cell, Isa::min(Isa::min(a, b), c));
      }
    }
    found = placements_within<Isa>(triads);
    placeable &=
        Isa::any_of(found[0], found[1], found[2]) | Isa::any_of(found[3], found[4], found[5]);
  }
};

template <class Isa>
struct Choice {
  Vec<Isa> band;
  /// A set of one, or empty if no digit has two placements anywhere.
  Vec<Isa> digit;
  Vec<Isa> placements;
};

/// The digit with the fewest placements, but more than one; the lowest of them.
template <class Isa>
Vec<Isa> choose_digit(const Placements<Isa>& placements) {
  std::array<Vec<Isa>, 4> more_than{};
#pragma GCC unroll 6
  for (const Vec<Isa> digits : placements) {
    more_than[3] |= more_than[2] & digits;
    more_than[2] |= more_than[1] & digits;
    more_than[1] |= more_than[0] & digits;
    more_than[0] |= digits;
  }
  Vec<Isa> digits = more_than[1] & ~more_than[2];
  digits = digits == 0 ? more_than[2] & ~more_than[3] : digits;
  digits = digits == 0 ? more_than[3] : digits;
  return digits & -digits;
}

/// Fewest options first: the undecided band with the fewest placements in all, then its digit
/// with the fewest. The idea is tdoku's.
template <class Isa>
Choice<Isa> choose(const Survey<Isa>& survey) {
  Choice<Isa> choice{};
  Placements<Isa> chosen{};
  Vec<Isa> fewest = Isa::splat(0xffff);
  for (std::size_t band = 0; band < kBands; ++band) {
    const Placements<Isa>& placements = survey.placements[band];
    // A decided band has nine placements, which wraps round to the highest count.
    Vec<Isa> count = Isa::splat(0) - (kSide + 1);
#pragma GCC unroll 6
    for (const Vec<Isa> digits : placements) count += Isa::count_digits(digits);
    const auto better = count < fewest;
    fewest = better ? count : fewest;
    choice.band = better ? Isa::splat(band) : choice.band;
#pragma GCC unroll 6
    for (std::size_t i = 0; i < kPlacements; ++i) chosen[i] = better ? placements[i] : chosen[i];
  }
  choice.digit = choose_digit<Isa>(chosen);
#pragma GCC unroll 6
  for (std::size_t i = 0; i < kPlacements; ++i) {
    choice.placements |= (chosen[i] & choice.digit) != 0 ? Isa::splat(1U << i) : Vec<Isa>{};
  }
  return choice;
}

}  // namespace sudoku::engine
