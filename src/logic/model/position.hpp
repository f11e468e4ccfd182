#pragma once

#include "core/bits.hpp"
#include "core/candidates.hpp"
#include "core/cells.hpp"

namespace sudoku::logic {

/// Techniques count digits from 0, as the bits of a `DigitSet` do.
using DigitIndex = std::size_t;
constexpr DigitSet bit(DigitIndex digit) { return static_cast<DigitSet>(1U << digit); }

/// Some cells for each digit.
using CandidateSet = std::array<Cells, kSide>;

/// A set for each unit, padded to whole vectors.
using UnitSets = std::array<DigitSet, 32>;
/// Nine for each unit: the places of its digits, or the candidates of its cells.
using SetTable = std::array<UnitSets, kSide>;

/// A puzzle as a person has it: digits filled in, and the candidates of the open cells.
class Position {
 public:
  explicit Position(const CandidateGrid& puzzle);
  Position(const CandidateSet& options, bool allows_swaps);

  Cells open() const { return open_; }
  /// Empty for a filled cell.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  Cells cells_for(DigitIndex digit) const { return cells_for_[digit]; }
  /// The open cells with exactly this many candidates.
  Cells cells_with(std::size_t candidates) const { return cells_with_[candidates]; }
  /// The digit's cells in a unit, with a bit for each in the unit's order.
  DigitSet places(Unit unit, DigitIndex digit) const { return places_[digit][unit]; }
  const SetTable& places() const { return places_; }
  /// The digits with between `fewest` and `most` places in a unit. It has no branch to mispredict.
  DigitSet digits_with_places(Unit unit, std::size_t fewest, std::size_t most) const {
    unsigned digits = 0;
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      digits |= unsigned{size_of(places_[digit][unit]) - fewest <= most - fewest} << digit;
    }
    return static_cast<DigitSet>(digits);
  }
  /// The digits that a unit still lacks.
  DigitSet missing(Unit unit) const { return missing_[unit]; }
  /// Techniques that rely on a unique solution swap digits in thought. Pencil marks may forbid
  /// that.
  bool allows_swaps() const { return allows_swaps_; }

  /// Also takes the digit from the cell's peers.
  void place(Cell cell, DigitIndex digit);
  void remove(Cell cell, DigitIndex digit);

 private:
  CandidateGrid candidates_{};
  CandidateSet cells_for_{};
  SetTable places_{};
  UnitSets missing_{};
  /// By number of candidates.
  std::array<Cells, kSide + 1> cells_with_{};
  Cells open_;
  bool allows_swaps_;
};

/// By a digit's places in a unit: whether they are several, and all in one third of it or in every
/// third cell.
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

/// The cells that a mask from `Position::places` stands for.
constexpr Cells cells_at(Unit unit, DigitSet places) {
  Cells cells;
  for (const std::size_t place : Bits(places)) cells |= Cells::of(kCellsOfUnit[unit][place]);
  return cells;
}

}  // namespace sudoku::logic
