// The search that subsets and fish share. Both are N sets that have only N things between them,
// which is called a locked set here.
#pragma once

#include <cstring>

#include "logic/model/position.hpp"

namespace sudoku::logic {

/// Nine sets of up to nine things: the candidates of a unit's cells, the places of its digits, or
/// the places of one digit in nine lines.
using NineSets = std::array<DigitSet, kSide>;

/// Adds `Missing` more of the `eligible` sets to those `chosen`, which have `things` between them.
template <std::size_t Missing, class Visit>
void extend_locked_set(const NineSets& sets, std::size_t size, DigitSet eligible, DigitSet chosen,
                       DigitSet things, const Visit& visit) {
  if constexpr (Missing == 0) {
    visit(chosen, things);
  } else {
    for (const std::size_t i : Bits(eligible)) {
      eligible = without(eligible, bit(i));
      const DigitSet more_things = things | sets[i];
      if (size_of(more_things) > size) continue;
      extend_locked_set<Missing - 1>(sets, size, eligible, chosen | bit(i), more_things, visit);
    }
  }
}

/// Calls `visit(chosen, things)` for each `Size` sets that have only `Size` things between them.
/// `chosen` has a bit for each of those sets.
template <std::size_t Size, class Visit>
void for_each_locked_set(const NineSets& sets, const Visit& visit) {
  unsigned eligible = 0;
  std::size_t in_play = 0;
  for (std::size_t i = 0; i < kSide; ++i) {
    eligible |= unsigned{size_of(sets[i]) - 2 <= Size - 2} << i;
    in_play += std::size_t{sets[i] != 0};
  }
  if (in_play > Size && size_of(static_cast<DigitSet>(eligible)) >= Size) {
    extend_locked_set<Size>(sets, Size, static_cast<DigitSet>(eligible), 0, 0, visit);
  }
}

/// Rules out most units before `for_each_locked_set` is called. It tests eight units at once for a
/// locked set that shares a thing with another set, because only such a set removes anything.
template <std::size_t Size>
class LockedSetSieve {
 public:
  /// Returns a bit for each of the first `count` units in which `for_each_locked_set` may remove
  /// anything. Units with fewer than `fewest` sets that are not empty may be left out.
  static std::uint32_t promising_units(const SetTable& table, DigitSet fewest = 2 * Size,
                                       std::size_t count = kUnits) {
    std::uint32_t units = 0;
    for (Unit first = 0; first < count; first += kWidth) {
      LockedSetSieve sieve(table, first, fewest);
      if (Size < 3 || sieve.has_enough_choices()) sieve.extend<Size>(0, Eight{}, Eight{});
      for (std::size_t i = 0; i < kWidth; ++i) units |= (sieve.found_[i] & 1U) << (first + i);
    }
    return units;
  }

 private:
  static constexpr std::size_t kWidth = 8;
  using Eight = DigitSet __attribute__((vector_size(2 * kWidth)));

  LockedSetSieve(const SetTable& table, Unit first, DigitSet fewest) : fewest_(fewest) {
    for (std::size_t i = kSide; i-- > 0;) {
      std::memcpy(&sets_[i], &table[i][first], sizeof(Eight));
      from_[i] = from_[i + 1] | sets_[i];
      // A set that is empty or single is made too large to be chosen.
      choices_[i] = sets_[i] | Eight((sets_[i] & (sets_[i] - 1)) == 0);
    }
  }

  static Eight are_few(Eight things) {
    for (std::size_t i = 0; i < Size; ++i) things &= things - 1;
    return Eight(things == 0);
  }

  /// Returns whether any of the eight units has `Size` small sets, and `fewest_` sets in all.
  bool has_enough_choices() const {
    Eight small{};
    Eight all{};
    for (std::size_t i = 0; i < kSide; ++i) {
      small -= are_few(choices_[i]);
      all -= Eight(sets_[i] != 0);
    }
    const auto halves =
        std::bit_cast<std::array<std::uint64_t, 2>>((small >= DigitSet{Size}) & (all >= fewest_));
    return (halves[0] | halves[1]) != 0;
  }

  /// Chooses `Missing` more sets, from `next` on. `things` has the things of those chosen so far,
  /// and `others` has the things of the sets before `next` that were not chosen.
  template <std::size_t Missing>
  void extend(std::size_t next, Eight things, Eight others) {
    if constexpr (Missing == 0) {
      found_ |= are_few(things) & ~Eight((things & (others | from_[next])) == 0);
    } else {
      for (std::size_t i = next; i + Missing <= kSide; others |= sets_[i++])
        extend<Missing - 1>(i + 1, things | choices_[i], others);
    }
  }

  std::array<Eight, kSide> sets_{};
  std::array<Eight, kSide> choices_{};
  /// `from_[i]` has the things of set `i` and of all sets after it.
  std::array<Eight, kSide + 1> from_{};
  Eight found_{};
  DigitSet fewest_;
};

inline NineSets places_of_digits(const Position& position, Unit unit) {
  NineSets sets;
  for (DigitIndex digit = 0; digit < kSide; ++digit) sets[digit] = position.places(unit, digit);
  return sets;
}

}  // namespace sudoku::logic
