// Finds out why a puzzle does not have exactly one solution, and what would mend it.
#pragma once

#include "core/cells.hpp"
#include "engine/solver.hpp"
#include "sudoku/difficulty.hpp"

namespace sudoku::tools {

/// A slip of the hand, and the correction that leaves exactly one solution.
struct Typo {
  /// The likeliest kind comes first. A kind with few possible changes, such as swaps, rarely mends
  /// a puzzle by chance, and one with hundreds often does.
  enum class Kind : std::uint8_t { kSwapped, kMoved, kWrongDigit, kExtra, kMissing };

  Kind kind;
  /// What one or two cells should hold, which may be a blank. For a moved given, the cell in which
  /// it was typed comes first.
  std::vector<CellDigit> corrections;
};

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
  std::vector<CellDigit> missing;
  /// These are known only if the pattern is nearly symmetric. The likeliest comes first.
  std::vector<Typo> typos;
};

/// `solutions` must be two different solutions of the puzzle.
Ambiguity diagnose_multiple(const CandidateGrid& puzzle, const std::array<Grid, 2>& solutions,
                            engine::Solver& solver);

/// Returns the typos of a puzzle with several solutions, with the likeliest first. Almost any such
/// puzzle can be mended by some new given, so only corrections that make the pattern more symmetric
/// are listed.
std::vector<Typo> find_typos_of_ambiguous(const CandidateGrid& puzzle, engine::Solver& solver);

}  // namespace sudoku::tools
