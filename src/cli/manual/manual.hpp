// The man page and the shell completions, made at build time from the tables behind `--help`.
#pragma once

#include <string>

namespace sudoku::manual {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace sudoku::manual
