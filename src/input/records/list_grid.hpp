#pragma once

#include "input/grids/written_grid.hpp"
#include "input/records/tree.hpp"

namespace sudoku::input {

/// Returns the grid, sound or damaged, that a list of 81 cells or of nine rows is. In XML, the list
/// is an element with `row` or `cell` children. A cell may be `""`, `{}` or an object with a
/// `value`.
std::optional<WrittenGrid> grid_of_list(const Node& list, const Tree& tree);

}  // namespace sudoku::input
