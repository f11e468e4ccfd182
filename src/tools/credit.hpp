// Gives partial credit for an attempt at a puzzle.
#pragma once

#include <optional>

#include "engine/solver.hpp"
#include "sudoku/grading.hpp"

namespace sudoku::tools {

/// `outcome` is that of a search of the puzzle for two solutions, which has kept the first. With
/// several solutions a cell has no single right digit, so the attempt is scored only if all its
/// digits fit one of them. An attempt at an unsolvable puzzle is not scored.
std::optional<Credit> credit_for(const Grid& attempt, const CandidateGrid& puzzle,
                                 const engine::Outcome& outcome, engine::Solver& solver);

}  // namespace sudoku::tools
