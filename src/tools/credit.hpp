// Gives partial credit for an attempt at a puzzle.
#pragma once

#include <optional>

#include "engine/solver.hpp"

namespace sudoku::tools {

/// What an attempt has done with the puzzle's blank cells.
struct Credit {
  std::size_t right = 0;
  std::size_t wrong = 0;
  std::size_t unfilled = 0;

  /// Returns the share of the blank cells that is right, or nullopt if the puzzle has none.
  std::optional<double> accuracy() const;
};

/// `outcome` is that of a search of the puzzle for two solutions, which has kept the first. A
/// puzzle with several solutions gives credit only if one of them has all the attempt's digits,
/// since no one digit need be to blame otherwise. A puzzle with no solution gives none.
std::optional<Credit> credit_for(const Grid& attempt, const CandidateGrid& puzzle,
                                 const engine::Outcome& outcome, engine::Solver& solver);

}  // namespace sudoku::tools
