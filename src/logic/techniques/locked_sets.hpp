#pragma once

#include "logic/position.hpp"

namespace sudoku::logic {

/// Nine sets of up to nine things: the candidates of a unit's cells, the places of its digits, or
/// the places of one digit in nine lines.
using NineSets = std::array<DigitSet, kSide>;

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
/// Subsets and fish are both this.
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

inline NineSets places_of_digits(const Position& position, Unit unit) {
  NineSets sets;
  for (DigitIndex digit = 0; digit < kSide; ++digit) sets[digit] = position.places(unit, digit);
  return sets;
}

}  // namespace sudoku::logic
