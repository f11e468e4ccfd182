#pragma once

#include "cli/run/run.hpp"
#include "tools/generate.hpp"

namespace sudoku::cli {

/// Generates puzzles on all the threads of a run, and writes them in the order of their series.
/// Returns how many it has written, which is fewer than `wanted` if it has given up.
std::uint64_t write_generated(Run& run, const tools::Recipe& recipe, std::uint64_t wanted);

}  // namespace sudoku::cli
