#pragma once

#include "core/candidates.hpp"

namespace sudoku::engine {

/// The puzzle with the same solutions, less the candidates that subsets and fish of any size rule
/// out. Pencil marks can hide those from both searches, which would try every permutation of them.
Candidates pruned_by_pigeonholes(Candidates puzzle);

}  // namespace sudoku::engine
