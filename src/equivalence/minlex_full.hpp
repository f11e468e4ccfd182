#pragma once

#include <vector>

#include "equivalence/transformation.hpp"

namespace sudoku::equivalence {

/// Starts the minlex form of a full, valid grid, for which the general method would keep too many
/// drafts. Returns every transformation that makes the first two rows least. Each has its final
/// columns and digits, and only the order of its last seven rows is still open.
std::vector<Transformation> least_starts_of_full_grid(const Grid& grid, const Grid& transposed);

}  // namespace sudoku::equivalence
