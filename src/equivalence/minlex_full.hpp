#pragma once

#include <vector>

#include "equivalence/transformation.hpp"

namespace sudoku::equivalence {

/// For a solution: each transformation of its columns and digits
/// that, with the first two rows that it names, makes those rows least.
std::vector<Transformation> least_starts_of_full_grid(const Grid& grid, const Grid& transposed);

}  // namespace sudoku::equivalence
