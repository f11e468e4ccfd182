#pragma once

#include "stream/chunker.hpp"

namespace sudoku::cli {

bool file_exists(const std::string& path);

/// Each operand is a file, "-", or a puzzle itself. None means standard input.
std::vector<stream::Input> inputs_named(std::span<const std::string> operands);

}  // namespace sudoku::cli
