// The part of `process.hpp` that is the same on every system.
#include "platform/process.hpp"

#include <cstdlib>
#include <random>

namespace sudoku::platform {

std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value == nullptr ? "" : value;
}

std::uint64_t random_seed() {
  std::random_device entropy;
  return std::uint64_t{entropy()} << 32 | entropy();
}

void exit_for_closed_pipe() {
  // A shell reports 128 plus the number of SIGPIPE. Windows has no such signal, but gets the same
  // status.
  exit_now(141);
}

}  // namespace sudoku::platform
