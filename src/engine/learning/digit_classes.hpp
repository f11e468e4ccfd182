#pragma once

#include "core/candidates.hpp"

namespace sudoku::engine {

/// Takes out candidates by asking only which cells hold some set of digits, such as 2, 5, 8 and 9.
/// Each unit has four such cells. If no choice of cells fits the marks, a search on digits would
/// learn that again for every order of those digits. It leaves a cell empty then.
CandidateGrid pruned_by_digit_classes(CandidateGrid puzzle);

}  // namespace sudoku::engine
