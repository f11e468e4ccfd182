// How many threads the system has room for.
#pragma once

#include <cstddef>

namespace sudoku::platform {

/// Returns the number of cores that this process may use.
std::size_t available_cores();
/// Returns how many threads fit within the limits on memory, such as `ulimit -v`. That is at
/// least 1.
std::size_t threads_that_fit();

}  // namespace sudoku::platform
