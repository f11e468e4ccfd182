// Taking givens out of puzzles. Every decision rests on a count of solutions, and none on the order
// in which the engine finds them.
#pragma once

#include <optional>
#include <span>

#include "core/cells.hpp"
#include "engine/solver.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {

/// A given is a cell with one candidate.
struct Solved {
  CandidateGrid puzzle;
  Grid solution;
};

struct Reduction {
  /// It has no other solution, and keeps it.
  Solved solved;
  /// The givens to try taking out, in order.
  std::vector<Orbit> orbits;
  std::size_t fewest_givens = 0;
};

/// For taking out givens in reading order, until none can go. The puzzle must have the symmetry.
Reduction minimizing(const Solved& solved, Symmetry symmetry = Symmetry::kNone);

/// Takes out each orbit that can go. The puzzles advance in step, to fill the engine's lanes.
void reduce(std::span<Reduction> reductions, engine::Solver& solver);

/// For each puzzle, the givens that the others imply. It may have several solutions.
std::vector<Cells> find_spare_givens(std::span<const Solved> puzzles, engine::Solver& solver);

}  // namespace sudoku::tools
