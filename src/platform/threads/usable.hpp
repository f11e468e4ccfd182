// How many threads the system has room for. This folder is the only part of `platform` that is in
// the library, so it uses nothing else of the project.
#pragma once

#include <cstddef>

namespace sudoku::platform {

/// Returns `wanted`, or for 0 the number of cores that this process may use, by its affinity and
/// its container's quota. Returns fewer if a limit on memory, such as `ulimit -v`, has no room for
/// them.
std::size_t usable_threads(std::size_t wanted);

}  // namespace sudoku::platform
