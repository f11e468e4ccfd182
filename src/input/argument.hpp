#pragma once

#include <string_view>

namespace sudoku::input {

/// Returns whether a command-line argument is meant as a puzzle, sound or not, and not as a file's
/// name.
bool looks_like_puzzle(std::string_view argument);
/// Returns whether an argument is meant as one row of a grid, even if it is slightly mistyped.
bool looks_like_row(std::string_view argument);

/// Returns whether the text is a row in which one wrong key was hit, in place of a cell or between
/// two.
bool is_row_with_stray(std::string_view text);
/// Returns the number of cells in a text that has only cells, spaces and bars, and 0 for any other.
std::size_t count_plain_cells(std::string_view text);

}  // namespace sudoku::input
