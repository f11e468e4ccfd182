// Finds the ways in which one more given can leave a grid with exactly one solution. This is the
// slow part of every search for neighbours.
#pragma once

#include "core/cells.hpp"
#include "engine/solver.hpp"
#include "sudoku/making.hpp"

namespace sudoku::tools {

/// A grid that is to get one more given. For {-2+2}, say, that is the parent less two givens, and
/// with the first new one in place.
struct Stem {
  Grid givens;
  /// The digits that may be added in each cell. The cells that have a given must have none.
  CandidateGrid additions;
};

/// Returns the digits that no given rules out in each blank cell, and none for the other cells.
CandidateGrid legal_additions(const Grid& givens);

/// Returns the puzzles with exactly one solution that the stems' additions make. They are in the
/// order of the stems, then of the added cell, and then of its digit. Some tens of stems in one
/// call fill the engine's lanes.
std::vector<SolvedPuzzle> find_completions(std::span<const Stem> stems, engine::Solver& solver);

/// Returns those of the grids that have exactly one solution, in order.
std::vector<SolvedPuzzle> keep_unique(std::span<const Grid> grids, engine::Solver& solver);

}  // namespace sudoku::tools
