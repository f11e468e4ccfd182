#pragma once

#include <string_view>

namespace sudoku::input {

/// Returns whether a command-line argument is meant as a puzzle, sound or not, and not as a file's
/// name.
bool looks_like_puzzle(std::string_view argument);
/// Returns whether an argument is meant as one row of a grid, even if it is slightly mistyped.
bool looks_like_row(std::string_view argument);

}  // namespace sudoku::input
