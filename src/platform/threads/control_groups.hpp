// Linux's control groups, by which a container gets only a share of the processor.
#pragma once

#include <optional>
#include <string>

namespace sudoku::platform {

/// Returns the least processor quota of this process's control groups and those above them, rounded
/// up to whole cores. `root` is put before the paths in /proc and /sys, so that a test can fake
/// them.
std::optional<std::size_t> quota_in_cores(const std::string& root = "");

}  // namespace sudoku::platform
