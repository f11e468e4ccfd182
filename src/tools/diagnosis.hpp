// Finds out why a puzzle does not have exactly one solution, and what would mend it.
#pragma once

#include "tools/typos.hpp"

namespace sudoku::tools {

/// Why a puzzle has no solution.
struct Conflict {
  /// The givens or the pencil marks of these cells are enough to rule out every solution. None of
  /// the cells can be left out of the set.
  Cells cells;
  /// The likeliest comes first.
  std::vector<Typo> typos;
};

/// The puzzle must have no solution.
Conflict diagnose_unsolvable(const CandidateGrid& puzzle, engine::Solver& solver);

/// Why a puzzle has several solutions.
struct Ambiguity {
  std::array<Grid, 2> solutions;
  /// The two solutions differ in these cells.
  Cells differing;
  /// With these givens added, only the first solution is left. Each of them is needed for that.
  std::vector<Given> missing;
  /// These are known only if the pattern is nearly symmetric. The likeliest comes first.
  std::vector<Typo> typos;
};

/// `solutions` must be two different solutions of the puzzle.
Ambiguity diagnose_multiple(const CandidateGrid& puzzle, const std::array<Grid, 2>& solutions,
                            engine::Solver& solver);

}  // namespace sudoku::tools
