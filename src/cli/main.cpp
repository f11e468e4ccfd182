#include "cli/args/arguments.hpp"
#include "cli/manual/help.hpp"
#include "cli/run/terminal.hpp"

int main(int argc, char** argv) {
  using namespace sudoku::cli;
  try {
    const Invocation invocation = parse_arguments({argv + std::min(argc, 1), argv + argc});
    if (invocation.settings.help) {
      write_answers(invocation.names_command ? help_for(*invocation.command) : general_help());
    } else if (invocation.settings.version) {
      write_answers("sudoku " SUDOKU_VERSION "\n");
    } else {
      return static_cast<int>(invocation.command->run(invocation.settings));
    }
    return static_cast<int>(Exit::kSuccess);
  } catch (const std::exception& error) {
    abort_with(error.what());
  }
}
