// Between a grid of givens and the pencil marks that a player would write into it.
#pragma once

#include "core/candidates.hpp"

namespace sudoku {

/// Takes the givens out of their peers. A cell that would be left with nothing keeps all nine, so
/// that it can be written. The marks have the same solutions as the grid.
CandidateGrid pencil_marks_of(const Grid& givens);

/// The cells with one candidate that no peer has. Givens look like that in `pencil_marks_of`, but
/// so may a cell that is just about to be solved.
Grid apparent_givens(const CandidateGrid& marks);

}  // namespace sudoku
