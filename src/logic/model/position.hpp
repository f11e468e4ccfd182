// A puzzle part of the way to its solution, indexed in the ways that the techniques need.
#pragma once

#include "core/bits.hpp"
#include "core/candidates.hpp"
#include "core/cells.hpp"
#include "sudoku/difficulty.hpp"

namespace sudoku::logic {

/// Techniques count digits from 0, as the bits of a `DigitSet` do.
using DigitIndex = std::size_t;
constexpr DigitSet bit(DigitIndex digit) { return static_cast<DigitSet>(1U << digit); }

/// A set of candidates, where a candidate is one digit in one cell. It holds the cells of each
/// digit.
using CandidateSet = std::array<Cells, kSide>;

/// Returns the set that has each of the digits in each of the cells.
constexpr CandidateSet candidates_in(Cells cells, DigitSet digits = kAllDigits) {
  CandidateSet candidates{};
  for (const DigitIndex digit : Bits(digits)) candidates[digit] = cells;
  return candidates;
}

/// Returns the candidates by digit, and then in reading order.
inline std::vector<CellDigit> listed(const CandidateSet& candidates) {
  std::vector<CellDigit> list;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    for (const Cell cell : candidates[digit - 1U]) list.push_back({cell, digit});
  }
  return list;
}

constexpr std::size_t count_candidates(const CandidateSet& candidates) {
  std::size_t count = 0;
  for (const Cells cells : candidates) count += cells.size();
  return count;
}

/// Takes sets one after another, and keeps what was in at least one of them, and in at least two.
template <class Set>
struct Overlap {
  Set once{};
  Set twice{};

  void add(const Set& set) {
    twice |= once & set;
    once |= set;
  }
};

/// A set of nine bits for each of the 27 units. The array is padded to whole vectors.
using UnitSets = std::array<DigitSet, 32>;

/// A puzzle as a person has it on paper: the cells that are still open, and their candidates.
class Position {
 public:
  explicit Position(const CandidateGrid& puzzle);
  Position(const CandidateSet& candidates, bool allows_swaps);

  Cells open() const { return open_; }
  /// Returns the digits that the cell may still hold. A filled cell has none.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  Cells cells_for(DigitIndex digit) const { return cells_for_[digit]; }
  const CandidateSet& candidate_set() const { return cells_for_; }
  /// Returns the open cells with exactly this many candidates.
  Cells cells_with(std::size_t candidates) const { return cells_with_[candidates]; }
  /// Returns the places that the digit may still have in the unit, with one bit for each. A place
  /// is the position of a cell within a unit, from 0 to 8.
  DigitSet places(Unit unit, DigitIndex digit) const { return places_[digit][unit]; }
  /// Returns the digits that any of these places in the unit may still hold.
  DigitSet candidates_at(Unit unit, DigitSet places) const {
    DigitSet digits = 0;
    for (const std::size_t place : Bits(places)) digits |= candidates_[kCellsOfUnit[unit][place]];
    return digits;
  }
  /// Returns the digits that have one place in the unit.
  DigitSet hidden_singles(Unit unit) const {
    // The loop has no branch, because the processor could not predict it.
    unsigned digits = 0;
    for (DigitIndex digit = 0; digit < kSide; ++digit)
      digits |= unsigned{size_of(places_[digit][unit]) == 1} << digit;
    return static_cast<DigitSet>(digits);
  }
  /// Returns the digits that the unit still lacks.
  DigitSet missing(Unit unit) const { return missing_[unit]; }
  /// Returns whether the uniqueness techniques may be used. They argue that two digits could be
  /// swapped for a second solution, and a puzzle given as pencil marks may forbid that swap.
  bool allows_swaps() const { return allows_swaps_; }

  /// Fills the cell, and removes the digit from the cell's peers.
  void place(Cell cell, DigitIndex digit);
  void remove(Cell cell, DigitIndex digit);

 private:
  CandidateGrid candidates_{};
  CandidateSet cells_for_{};
  std::array<UnitSets, kSide> places_{};
  UnitSets missing_{};
  /// The index is the number of candidates.
  std::array<Cells, kSide + 1> cells_with_{};
  Cells open_;
  bool allows_swaps_;
};

/// For each set of places, `kConfinement` tells whether it has several that all lie in one triad.
/// Those are in one third of the unit or, for a column of a box, in every third place.
inline constexpr std::uint8_t kInOneThird = 1;
inline constexpr std::uint8_t kInEveryThird = 2;
inline constexpr auto kConfinement = [] {
  std::array<std::uint8_t, kAllDigits + 1> kinds{};
  for (DigitSet places = 0; places <= kAllDigits; ++places) {
    for (unsigned third = 0; third < 3 && size_of(places) > 1; ++third) {
      if ((places & ~(0b111U << 3 * third)) == 0) kinds[places] = kInOneThird;
      if ((places & ~(0b1001001U << third)) == 0) kinds[places] = kInEveryThird;
    }
  }
  return kinds;
}();

/// Returns the cells that a mask from `Position::places` stands for.
constexpr Cells cells_at(Unit unit, DigitSet places) {
  Cells cells;
  for (const std::size_t place : Bits(places)) cells |= Cells::of(kCellsOfUnit[unit][place]);
  return cells;
}

}  // namespace sudoku::logic
