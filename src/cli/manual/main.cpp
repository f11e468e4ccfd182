#include <filesystem>
#include <fstream>

#include "cli/manual/manual.hpp"

/// Writes the four files into the folder named by the one argument.
int main(int argc, char** argv) {
  using namespace sudoku::manual;
  if (argc != 2) return 2;
  const auto write = [folder = std::filesystem::path(argv[1])](const char* name,
                                                               const std::string& text) {
    return (std::ofstream(folder / name, std::ios::binary) << text << std::flush).good();
  };
  const bool is_written =
      write("sudoku.1", man_page()) && write("sudoku.bash", bash_completion()) &&
      write("_sudoku", zsh_completion()) && write("sudoku.fish", fish_completion());
  return is_written ? 0 : 2;
}
