#include "platform/process.hpp"

#include <csignal>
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

void exit_now(int status) { std::_Exit(status); }

void exit_for_closed_pipe() { exit_now(128 + SIGPIPE); }

}  // namespace sudoku::platform
