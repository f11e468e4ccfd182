// How a long call of the library is run: on how many threads, and how it can be stopped.
#pragma once

#include <cstddef>
#include <functional>

namespace sudoku {

/// The last argument of the functions that can take long. It never changes their results.
struct Execution {
  /// The most threads to use, including the caller's. 0 means one for each core that the process
  /// may use, by its affinity and its container's quota. The call starts threads only if it has
  /// work for them, and they have all ended when it returns.
  std::size_t threads = 1;
  /// If this is set, it is called often, and always on the caller's thread, so it should be quick.
  /// To stop the call, throw from it: the exception reaches the caller.
  std::function<void()> heartbeat = {};  // NOLINT(readability-redundant-member-init)
};

}  // namespace sudoku
