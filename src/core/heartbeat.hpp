#pragma once

#include <functional>

namespace sudoku {

/// A function that a long computation calls now and then, on its caller's thread. The caller can
/// use it to show progress, or to write the results that are ready. It may be empty.
using Heartbeat = std::function<void()>;

}  // namespace sudoku
