// Finds a grid in free text. This header is not part of <sudoku/sudoku.hpp>, and a program that
// uses it links to the CMake target `sudoku::reading`.
#pragma once

#include <optional>
#include <string_view>

#include "sudoku/grid.hpp"

namespace sudoku {

/// Returns the grid that `sudoku check --solution-field` would grade in this UTF-8 text. That is
/// the last one, in any layout, apart from those in a model's reasoning. Returns nullopt if there
/// is none, or if the last one is damaged.
[[nodiscard]] std::optional<Grid> find_last_grid(std::string_view text);

}  // namespace sudoku
