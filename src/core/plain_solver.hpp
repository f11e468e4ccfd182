#pragma once

#include <cstdint>
#include <functional>

#include "core/candidates.hpp"

namespace sudoku {

/// A visitor is shown a solution, and returns whether the search should go on.
using SolutionVisitor = std::function<bool(const Grid&)>;

/// Shows `visit` each solution of `puzzle`, by plain recursive backtracking, and returns the number
/// of guesses made. This is the `reference` kernel, and the oracle for the engine's tests.
std::uint64_t solve_plainly(const CandidateGrid& puzzle, const SolutionVisitor& visit);

}  // namespace sudoku
