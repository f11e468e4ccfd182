// Runs the real executable. In a shell command, `sudoku` is the one under test.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::test {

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
  /// `input` comes through a pipe.
  Finished run(const std::string& command, std::string_view input = {}) const;

 private:
  std::filesystem::path folder_;
};

inline Finished run(const std::string& command, std::string_view input = {}) {
  return Shell().run(command, input);
}

/// A command with a pipe at each end.
class CoProcess {
 public:
  explicit CoProcess(const std::string& command);
  CoProcess(const CoProcess&) = delete;
  CoProcess& operator=(const CoProcess&) = delete;
  ~CoProcess();

  void send(std::string_view text) const;
  /// Returns when the command has read all that was sent.
  void wait_until_read() const;
  /// Less than `size` bytes if the command ends, or is silent for half a minute.
  std::string receive(std::size_t size) const;
  void end_input();

 private:
  pid_t process_;
  int to_;
  int from_;
};

std::string content_of(const std::filesystem::path& path);
std::vector<std::string> split(std::string_view text, char separator = '\n');
inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// How often the longest random tests go round: `SUDOKU_ROUNDS`, or 25.
std::size_t random_rounds();

}  // namespace sudoku::test
