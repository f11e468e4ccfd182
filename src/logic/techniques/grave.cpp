// In a bivalue universal grave, every open cell has two candidates, and each digit has two places
// in every unit that needs it. Such a position has no solution or several, so it is a deadly
// pattern.
#include "logic/model/findings.hpp"
#include "logic/techniques/deadly_pattern.hpp"

namespace sudoku::logic {

void bivalue_universal_grave(const Position& position, Findings& findings) {
  // Something can follow only if some cell sees all the cells with more than two candidates.
  const Cells guarded = position.open() - position.cells_with(2);
  if (!position.allows_swaps() || !guarded.any() || !seen_by_all(guarded).any()) return;
  DeadlyPattern pattern{
      .cells = position.open(), .guarded = guarded, .rating = findings.base(), .surcharge = 1};
  // If a digit has three or more places in a unit, and only one of those cells has more than two
  // candidates, then the digit is a guardian in that cell.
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
