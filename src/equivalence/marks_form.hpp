#pragma once

#include "core/candidates.hpp"

namespace sudoku::equivalence {

/// Returns one of the equivalents of the pencil marks, and the same one for all of them.
CandidateGrid form_of_marks(const CandidateGrid& marks);

}  // namespace sudoku::equivalence
