#include "cli/args/arguments.hpp"
#include "cli/commands/commands.hpp"
#include "cli/manual/help.hpp"
#include "cli/run/terminal.hpp"

int main(int argc, char** argv) {
  using namespace sudoku::cli;
  try {
    const Invocation invocation =
        parse_arguments({argv + std::min(argc, 1), argv + argc}, kCommands);
    Exit exit = Exit::kSuccess;
    if (invocation.settings.help) {
      write_answers(invocation.names_command ? help_for(*invocation.command) : general_help());
    } else if (invocation.settings.version) {
      write_answers("sudoku " SUDOKU_VERSION "\n");
    } else {
      exit = invocation.command->run(invocation.settings);
    }
    close_answers();
    return static_cast<int>(exit);
  } catch (const std::exception& error) {
    abort_with(error);
  }
}
