// The running process: its environment, its randomness and its end.
#pragma once

#include <cstdint>
#include <string_view>

namespace sudoku::platform {

/// Returns the value of an environment variable, which is empty if it is not set.
std::string_view environment_variable(const char* name);

/// Returns a number from the system's source of randomness.
std::uint64_t random_seed();

/// Ends the process at once, from any thread. No destructor runs, and no other thread is waited
/// for.
[[noreturn]] void exit_now(int status);
/// Ends the process at once, with the status that a shell reports for a write to a closed pipe.
[[noreturn]] void exit_for_closed_pipe();

}  // namespace sudoku::platform
