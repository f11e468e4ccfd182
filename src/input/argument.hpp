#pragma once

#include <string_view>

namespace sudoku::input {

/// Whether a command-line argument is meant as a puzzle, sound or not, rather than as a file's
/// name.
bool looks_like_puzzle(std::string_view argument);

}  // namespace sudoku::input
