#pragma once

#include "stream/chunker.hpp"

namespace sudoku::cli {

bool file_exists(const std::string& path);
/// Whether an argument is meant as a puzzle, sound or not, rather than as a name.
bool looks_like_puzzle(std::string_view argument);

/// Each operand is a file, "-", or a puzzle itself. None means standard input.
std::vector<stream::Input> inputs_named(std::span<const std::string> operands);

}  // namespace sudoku::cli
