#pragma once

#include "input/grids/cells.hpp"

namespace sudoku::input {

/// The grids that stand whole in `text`, which is part of `line`: each as one word, or as a run of
/// words of 1, 3, 9 or 27 cells. There are none unless one of them is surely meant as a grid.
WrittenGrids grids_in_line(const Line& line, std::string_view text);

/// Reads all of `text` as one grid, whatever separates its cells.
WrittenGrid read_as_grid(const Line& line, std::string_view text);

}  // namespace sudoku::input
