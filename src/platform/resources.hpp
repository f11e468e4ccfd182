// How many threads the system has room for.
#pragma once

#include <optional>
#include <string>

namespace sudoku::platform {

/// Returns the number of cores that this process may use.
std::size_t available_cores();
/// Returns how many threads fit within the limits on memory, such as `ulimit -v`. That is at
/// least 1.
std::size_t threads_that_fit();

/// Returns the least processor quota of this process's control groups and those above them, rounded
/// up to whole cores. `root` is put before the paths in /proc and /sys, so that a test can fake
/// them.
std::optional<std::size_t> quota_in_cores(const std::string& root = "");

}  // namespace sudoku::platform
