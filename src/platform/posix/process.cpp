#include "platform/process.hpp"

#include <cstdlib>

namespace sudoku::platform {

std::string text_of_argument(const ArgumentCharacter* argument) { return argument; }

void exit_now(int status) { std::_Exit(status); }

}  // namespace sudoku::platform
