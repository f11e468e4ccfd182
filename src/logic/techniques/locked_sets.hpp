// The search that subsets and fish share. Both are N sets that have only N things between them,
// which is called a locked set here.
#pragma once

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
  /// Returns those of the `units` in which `for_each_locked_set` may remove anything. Both masks
  /// have a bit for each unit, and `set_at(unit, i)` returns one of a unit's nine sets.
  template <class SetAt>
  static std::uint32_t promising_units(std::uint32_t units, const SetAt& set_at) {
    std::uint32_t promising = 0;
    while (units != 0) {
      std::array<std::uint32_t, kWidth> unit_of_lane{};
      std::array<Eight, kSide> sets{};
      for (std::size_t lane = 0; lane < kWidth && units != 0; ++lane, units &= units - 1) {
        const Unit unit = *Bits(units);
        unit_of_lane[lane] = 1U << unit;
        for (std::size_t i = 0; i < kSide; ++i) sets[i][lane] = set_at(unit, i);
      }
      LockedSetSieve sieve(sets);
      if (Size < 3 || sieve.has_enough_choices()) sieve.extend<Size>(0, Eight{}, Eight{});
      for (std::size_t lane = 0; lane < kWidth; ++lane)
        promising |= unit_of_lane[lane] * (sieve.found_[lane] & 1U);
    }
    return promising;
  }

 private:
  static constexpr std::size_t kWidth = 8;
  using Eight = DigitSet __attribute__((vector_size(2 * kWidth)));

  explicit LockedSetSieve(const std::array<Eight, kSide>& sets) : sets_(sets) {
    for (std::size_t i = kSide; i-- > 0;) {
      from_[i] = from_[i + 1] | sets_[i];
      // A set that is empty or single is made too large to be chosen.
      choices_[i] = sets_[i] | Eight((sets_[i] & (sets_[i] - 1)) == 0);
    }
  }

  static Eight are_few(Eight things) {
    for (std::size_t i = 0; i < Size; ++i) things &= things - 1;
    return Eight(things == 0);
  }

  /// Returns whether any of the eight units has `Size` sets that are small enough.
  bool has_enough_choices() const {
    Eight small{};
    for (const Eight choice : choices_) small -= are_few(choice);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(small >= DigitSet{Size});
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

  std::array<Eight, kSide> sets_;
  std::array<Eight, kSide> choices_{};
  /// `from_[i]` has the things of set `i` and of all sets after it.
  std::array<Eight, kSide + 1> from_{};
  Eight found_{};
};

/// Calls `visit(unit, chosen, things)` for the locked sets in some units, and may leave out those
/// that remove nothing. The arguments are those of `promising_units` and `for_each_locked_set`.
template <std::size_t Size, class SetAt, class Visit>
void for_each_locked_set_in(std::uint32_t units, const SetAt& set_at, const Visit& visit) {
  for (const Unit unit : Bits(LockedSetSieve<Size>::promising_units(units, set_at))) {
    NineSets sets;
    for (std::size_t i = 0; i < kSide; ++i) sets[i] = set_at(unit, i);
    for_each_locked_set<Size>(
        sets, [&](DigitSet chosen, DigitSet things) { visit(unit, chosen, things); });
  }
}

}  // namespace sudoku::logic
