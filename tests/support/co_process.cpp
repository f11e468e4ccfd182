#include "support/co_process.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "platform/files.hpp"
#include "support/process.hpp"

namespace sudoku::test {

CoProcess::CoProcess(const std::string& command) {
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  if (::pipe(input.data()) != 0 || ::pipe(output.data()) != 0) throw std::runtime_error("no pipe");
  const std::string script = with_sudoku(command);
  process_ = ::fork();
  if (process_ == 0) {
    ::dup2(input[0], STDIN_FILENO);
    ::dup2(output[1], STDOUT_FILENO);
    for (const int end : {input[0], input[1], output[0], output[1]}) ::close(end);
    ::execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    ::_exit(127);
  }
  ::close(input[0]);
  ::close(output[1]);
  to_ = input[1];
  from_ = output[0];
}

CoProcess::~CoProcess() {
  end_input();
  ::close(from_);
  ::waitpid(process_, nullptr, 0);
}

void CoProcess::send(std::string_view text) const {
  if (const std::error_code error = platform::write_all(platform::Descriptor{to_}, text))
    throw std::system_error(error);
}

void CoProcess::wait_until_read() const {
  pollfd closed{to_, 0, 0};
  for (int unread = 0;
       ::ioctl(to_, FIONREAD, &unread) == 0 && unread > 0 && ::poll(&closed, 1, 0) == 0;) {
    std::this_thread::yield();
  }
}

std::string CoProcess::receive(std::size_t size) const {
  std::string text;
  pollfd ready{from_, POLLIN, 0};
  for (char byte = 0;
       text.size() < size && ::poll(&ready, 1, 30'000) > 0 && ::read(from_, &byte, 1) == 1;) {
    text += byte;
  }
  return text;
}

void CoProcess::end_input() {
  if (to_ >= 0) ::close(to_);
  to_ = -1;
}

}  // namespace sudoku::test
