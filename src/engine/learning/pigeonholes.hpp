#pragma once

#include "core/candidates.hpp"

namespace sudoku::engine {

/// The puzzle with the same solutions, less the candidates that subsets and fish of any size rule
/// out. Pencil marks can hide those from both searches, which would try every permutation of them.
CandidateGrid pruned_by_pigeonholes(CandidateGrid puzzle);

}  // namespace sudoku::engine
