// Finds the slips of the hand that could have turned a sound puzzle into a broken one.
#pragma once

#include "core/cells.hpp"
#include "engine/solver.hpp"

namespace sudoku::tools {

struct Given {
  Cell cell;
  Digit digit;

  bool operator==(const Given&) const = default;
};

/// A slip, and the correction that leaves exactly one solution.
struct Typo {
  /// The kinds are in the order of how likely one particular slip is. There are few ways to swap
  /// two givens, for example, and hundreds to add one.
  enum class Kind : std::uint8_t { kSwapped, kMoved, kWrongDigit, kExtra, kMissing };

  Kind kind;
  /// What one or two cells should hold, which may be a blank. For a moved given, the cell in which
  /// it was typed comes first.
  std::vector<Given> corrections;
};

/// Returns the typos of a puzzle with no solution, with the likeliest first. Only a change to one
/// of the cells in `conflict` can make it solvable.
std::vector<Typo> find_typos_of_unsolvable(const CandidateGrid& puzzle, Cells conflict,
                                           engine::Solver& solver);

/// Returns the typos of a puzzle with several solutions, with the likeliest first. Many a new given
/// would do for such a puzzle, so only those typos count that have spoilt a symmetry.
std::vector<Typo> find_typos_of_ambiguous(const CandidateGrid& puzzle, engine::Solver& solver);

}  // namespace sudoku::tools
