#include "platform/resources.hpp"

#include <algorithm>
#include <limits>
#include <thread>

namespace sudoku::platform {

std::size_t available_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

std::size_t threads_that_fit() {
  // Windows has no limit on the addresses that a process may reserve.
  return std::numeric_limits<std::size_t>::max();
}

}  // namespace sudoku::platform
