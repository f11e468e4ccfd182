// Estimates the number of solutions of a grid that has too many to count.
#pragma once

#include "engine/solver.hpp"
#include "sudoku/counting.hpp"

namespace sudoku::tools {

/// Fewer solutions than this are counted exactly, which is quicker than estimating them.
inline constexpr std::uint64_t kMostCountedExactly = 10'000'000;

/// `counted` is the result of a search with the limit `kMostCountedExactly`. Returns that if it is
/// exact, and otherwise an estimate to about 2%.
Estimate estimate_from_count(std::uint64_t counted, const CandidateGrid& puzzle, std::uint64_t seed,
                             engine::Solver& solver);

/// Takes random samples of the search tree, on all idle cores, until the interval's ends are within
/// the fraction `aim` of the estimate, or it has taken 4,096 samples. The puzzle must have a
/// solution. The result depends only on the first three arguments.
Estimate sample_until_within(double aim, const CandidateGrid& puzzle, std::uint64_t seed,
                             engine::Solver& solver);

}  // namespace sudoku::tools
