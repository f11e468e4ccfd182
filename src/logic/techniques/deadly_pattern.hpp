// A deadly pattern is a set of candidates that could be swapped for a second solution. The puzzle
// has just one, so one of the guardians, the other candidates of those cells, must be true.
#pragma once

#include <functional>

#include "logic/model/findings.hpp"

namespace sudoku::logic {

struct DeadlyPattern {
  Cells cells;
  /// Those that have guardians.
  Cells guarded;
  CandidateGrid guardians{};
  /// Of the simplest deduction.
  Rating rating;
  /// What a deduction from several guarded cells adds to the score.
  Score surcharge = 0;
  /// As in "... would allow a second solution".
  std::function<std::string()> describe;
};

/// Reports what follows from one of the guardians being true.
void deduce_from(const DeadlyPattern& pattern, const Position& position, Findings& findings);

}  // namespace sudoku::logic
