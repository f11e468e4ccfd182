// Finds the slips of the hand that could have turned a sound puzzle into a broken one.
#pragma once

#include "core/cells.hpp"
#include "engine/solver.hpp"

namespace sudoku::tools {

struct Given {
  Cell cell;
  Digit digit;

  auto operator<=>(const Given&) const = default;
};

/// A slip, and the correction that leaves exactly one solution.
struct Typo {
  /// The likeliest kind comes first. A kind with few possible changes, such as swaps, rarely mends
  /// a puzzle by chance, and one with hundreds often does.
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

/// Returns the typos of a puzzle with several solutions, with the likeliest first. Almost any such
/// puzzle can be mended by some new given, so only corrections that make the pattern more symmetric
/// are listed.
std::vector<Typo> find_typos_of_ambiguous(const CandidateGrid& puzzle, engine::Solver& solver);

}  // namespace sudoku::tools
