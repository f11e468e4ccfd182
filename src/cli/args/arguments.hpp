#pragma once

#include "cli/args/command.hpp"

namespace sudoku::cli {

/// What the command line asks for.
struct Invocation {
  const Command* command;
  /// This is false if no command was named, so that `command` is the default.
  bool names_command;
  Settings settings;
};

/// Parses the arguments after the program's name, or throws a `UsageError`. The first of `commands`
/// is the default.
Invocation parse_arguments(std::vector<std::string> arguments, Commands commands);

}  // namespace sudoku::cli
