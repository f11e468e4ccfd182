// Why a puzzle does not have exactly one solution, and what would mend it.
#pragma once

#include "engine/solver.hpp"

namespace sudoku::logic {

struct Given {
  Cell cell;
  Digit digit;
};

/// For an unsolvable puzzle: givens (or cells with pencil marks) that cannot hold together, though
/// they can if any one of them goes.
std::vector<Cell> find_conflict(const CandidateGrid& puzzle, engine::Solver& solver);

/// For an unsolvable puzzle: each change to one given that leaves exactly one solution.
std::vector<Given> find_typos(const CandidateGrid& puzzle, std::span<const Cell> conflict,
                              engine::Solver& solver);

/// For a puzzle with several solutions: givens that leave only `solution`, none of them spare.
std::vector<Given> find_missing_givens(const CandidateGrid& puzzle, const Grid& solution,
                                       engine::Solver& solver);

}  // namespace sudoku::logic
