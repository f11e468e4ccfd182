// Runs the real executable from a shell. A test that does so has the tag [cli] or [shell], so that
// it can be left out where there is no `sh`.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::test {

/// Returns a script in which `sudoku` is the executable under test. $SUDOKU can name another, and
/// $SUDOKU_EMULATOR a program to run it with.
std::string with_sudoku(const std::string& command);

struct Finished {
  int status;
  std::string out;
  std::string err;
};

/// A scratch folder to run commands in.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  void write(const std::string& name, std::string_view content) const;
  /// Runs a shell command, which gets `input` through a pipe.
  Finished run(const std::string& command, std::string_view input = {}) const;

 private:
  std::filesystem::path folder_;
};

inline Finished run(const std::string& command, std::string_view input = {}) {
  return Shell().run(command, input);
}

std::string content_of(const std::filesystem::path& path);
std::vector<std::string> split(std::string_view text, char separator = '\n');
inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Returns how many rounds the longest random tests take. That is $SUDOKU_ROUNDS, or 25.
std::size_t random_rounds();

}  // namespace sudoku::test
