// Converts between a grid of givens and the pencil marks that a player would write into it.
#pragma once

#include "core/candidates.hpp"

namespace sudoku {

/// Returns the candidates that no given rules out. They have the same solutions as the grid. A cell
/// that would be left with no candidate keeps all nine, so that it can be written down.
CandidateGrid pencil_marks_of(const Grid& givens);

/// Returns the cells that look like givens: those with one candidate that no peer has. Every given
/// looks like that after `pencil_marks_of`, but so may a cell that is just about to be solved.
Grid apparent_givens(const CandidateGrid& marks);

}  // namespace sudoku
