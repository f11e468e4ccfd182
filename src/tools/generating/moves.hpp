// Where a climb starts, and the small changes by which it moves from one grid to the next.
#pragma once

#include "core/random.hpp"
#include "engine/solver.hpp"
#include "sudoku/making.hpp"
#include "tools/generating/recipe.hpp"

namespace sudoku::tools {

/// Work is counted in rough microseconds, from what has been searched and not from a clock. So a
/// climb stalls at the same point on every machine.
using Work = std::uint64_t;
inline constexpr Work kSecondOfWork = 1'000'000;

/// A grid that a climb may pass through. It has the recipe's symmetry and pattern, but perhaps not
/// its clues or its rating.
struct Draft : SolvedPuzzle {
  /// Only a draft for a pattern may have several solutions. Its `solution` then means nothing.
  std::uint64_t solutions = 1;
};

struct Drafts {
  std::vector<Draft> drafts;
  Work work = 0;
};

/// Returns random drafts to start from.
Drafts random_drafts(const Recipe& recipe, Random& random, engine::Solver& solver);

/// Returns the drafts that are one move away. For a pattern, a move changes one digit. Otherwise it
/// takes out one given and puts in another, or one orbit for another, and then takes out what has
/// become spare.
Drafts moves_from(const Draft& draft, const Recipe& recipe, engine::Solver& solver);

}  // namespace sudoku::tools
