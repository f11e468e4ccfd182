// The bivalue universal grave: two candidates in every open cell, and each digit twice in every
// unit that needs it. Such a position has no solution or several, so it is a deadly pattern.
#include "logic/model/techniques.hpp"
#include "logic/phrases.hpp"
#include "logic/techniques/deadly_pattern.hpp"

namespace sudoku::logic {

void bivalue_universal_grave(const Position& position, Findings& findings) {
  if (!position.allows_swaps()) return;
  DeadlyPattern pattern{
      .cells = position.open(),
      .guarded = position.open() - position.cells_with(2),
      .rating = {56, "bivalue universal grave"},
      .surcharge = 1,
      .describe = [] { return "Two candidates in every cell, and each twice in every unit,"; }};
  // A digit that a unit has too often is a guardian in the one cell there that has too many.
  CandidateSet guardians{};
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      if (size_of(position.places(unit, digit)) <= 2) continue;
      const Cells crowded = position.cells_for(digit) & kInUnit[unit] & pattern.guarded;
      if (!crowded.any()) return;
      if (!crowded.has_one()) continue;
      guardians[digit] |= crowded;
      pattern.guardians[crowded.first()] |= bit(digit);
    }
  }
  for (const Cell cell : pattern.guarded) {
    if (size_of(without(position.candidates(cell), pattern.guardians[cell])) != 2) return;
  }
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    for (const Cells unit : kInUnit) {
      const Cells rest = (position.cells_for(digit) & unit) - guardians[digit];
      if (!rest.has_two() && (position.cells_for(digit) & unit).any()) return;
    }
  }
  deduce_from(pattern, position, findings);
}

}  // namespace sudoku::logic
