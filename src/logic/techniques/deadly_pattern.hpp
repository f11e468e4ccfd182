// A deadly pattern is a set of candidates that could be swapped for a second solution. The other
// candidates of its cells are its guardians. The puzzle has one solution, so a guardian must be
// true.
#pragma once

#include "logic/model/findings.hpp"

namespace sudoku::logic {

struct DeadlyPattern {
  Cells cells;
  /// These are the two digits of a rectangle or a loop. A bivalue universal grave has none.
  std::optional<DigitSet> pair;
  /// These are the cells that have guardians.
  Cells guarded;
  CandidateGrid guardians{};
  /// This is the rating of the simplest deduction, which is from a single guarded cell.
  Rating rating;
  /// A deduction from several guarded cells adds this to the score.
  Score surcharge = 0;
};

/// Reports what follows from one of the guardians being true.
void deduce_from(const DeadlyPattern& pattern, const Position& position, Findings& findings);

}  // namespace sudoku::logic
