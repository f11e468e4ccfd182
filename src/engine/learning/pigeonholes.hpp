#pragma once

#include "core/candidates.hpp"

namespace sudoku::engine {

/// Returns the puzzle without the candidates that subsets and fish of any size rule out. Pencil
/// marks can hide a contradiction such as eight cells with only seven digits, of which both the
/// lanes and the learning search would try every permutation.
CandidateGrid pruned_by_pigeonholes(CandidateGrid puzzle);

}  // namespace sudoku::engine
