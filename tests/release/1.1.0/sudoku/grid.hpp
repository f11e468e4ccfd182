#pragma once

#include <array>
#include <cstdint>

namespace sudoku {

/// The 81 cells of a puzzle or a solution, row by row: 1 to 9, or 0 for a blank.
using Grid = std::array<std::uint8_t, 81>;

}  // namespace sudoku
