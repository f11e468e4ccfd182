// Taking givens out of puzzles. Every decision rests on a count of solutions, and none on the order
// in which the engine finds them.
#pragma once

#include <optional>
#include <span>

#include "engine/solver.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {

struct Reduction {
  /// Has one solution, and keeps it. A given is a cell with one candidate.
  Candidates puzzle;
  /// The givens to try taking out, in order.
  std::vector<Orbit> orbits;
  std::size_t fewest_givens = 0;
};

/// For taking out givens in reading order, until none can go. The puzzle must have the symmetry.
Reduction minimizing(const Candidates& puzzle, Symmetry symmetry = Symmetry::kNone);

/// Takes out each orbit that can go. The puzzles advance in step, to fill the engine's lanes.
void reduce(std::span<Reduction> reductions, engine::Solver& solver);

/// For each puzzle, the givens that the others imply.
std::vector<CellSet> find_spare_givens(std::span<const Candidates> puzzles, engine::Solver& solver);

}  // namespace sudoku::tools
