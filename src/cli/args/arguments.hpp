#pragma once

#include "cli/args/command.hpp"

namespace sudoku::cli {

struct Invocation {
  const Command* command;
  bool names_command;
  Settings settings;
};

/// `arguments` does not include the program's name. Throws a `UsageError`.
Invocation parse_arguments(std::vector<std::string> arguments);

}  // namespace sudoku::cli
