#pragma once

#include "cli/settings.hpp"
#include "stream/chunker.hpp"

namespace sudoku::cli {

bool file_exists(const std::string& path);

/// Each operand is a file, "-", or a puzzle itself. None means standard input.
std::vector<stream::Input> inputs_named(std::span<const std::string> operands);

bool reads_puzzles_from_standard_input(const Settings& settings);

// These throw a `UsageError`.
void refuse_standard_input_twice(const Settings& settings);
/// A run whose output is one of its inputs would read its own answers until the disk is full.
void refuse_output_as_input(const Settings& settings);

}  // namespace sudoku::cli
