// How many threads the system has room for.
#pragma once

#include <optional>
#include <string>

namespace sudoku::stream {

/// The number of cores that this process may use.
std::size_t available_cores();
/// By the limits on memory, as from `ulimit -v`. At least 1.
std::size_t threads_that_fit();

/// The least processor quota of this process's control groups and those above them, rounded up to
/// whole cores. `root` stands before the paths in /proc and /sys.
std::optional<std::size_t> quota_in_cores(const std::string& root = "");

}  // namespace sudoku::stream
