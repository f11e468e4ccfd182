// Talks to the real executable while it runs. This needs POSIX, so the tests that use it are not
// built for Windows.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

namespace sudoku::test {

/// A shell command with a pipe at each end.
class CoProcess {
 public:
  explicit CoProcess(const std::string& command);
  CoProcess(const CoProcess&) = delete;
  CoProcess& operator=(const CoProcess&) = delete;
  ~CoProcess();

  void send(std::string_view text) const;
  /// Returns when the command has read all that was sent.
  void wait_until_read() const;
  /// Returns the next `size` bytes of output, or fewer if the command ends, or is silent for half a
  /// minute.
  std::string receive(std::size_t size) const;
  void end_input();

 private:
  pid_t process_;
  int to_;
  int from_;
};

}  // namespace sudoku::test
