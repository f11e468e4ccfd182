// The running process: its arguments, its environment, its randomness and its end.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::platform {

#ifdef _WIN32
using ArgumentCharacter = wchar_t;
#else
using ArgumentCharacter = char;
#endif

/// Returns a command-line argument as the program's other text is, which on Windows means UTF-8.
std::string text_of_argument(const ArgumentCharacter* argument);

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
