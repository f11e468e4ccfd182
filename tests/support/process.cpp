#include "support/process.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <thread>

#include "platform/files.hpp"

namespace sudoku::test {
namespace {

/// $SUDOKU_EMULATOR, if set, is put before the executable.
std::string with_sudoku(const std::string& command) {
  return "sudoku() { $SUDOKU_EMULATOR '" SUDOKU_EXECUTABLE "' \"$@\"; }\n" + command;
}

pid_t start(const std::string& script, const std::array<int, 2>& input,
            const std::array<int, 2>& output) {
  const pid_t child = ::fork();
  if (child != 0) return child;
  if (input[0] >= 0) {
    ::dup2(input[0], STDIN_FILENO);
    ::dup2(output[1], STDOUT_FILENO);
    for (const int end : {input[0], input[1], output[0], output[1]}) ::close(end);
  }
  ::execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
  ::_exit(127);
}

int wait_for(pid_t process) {
  int status = 0;
  ::waitpid(process, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace

Shell::Shell() {
  std::string name = std::filesystem::temp_directory_path() / "sudoku-test-XXXXXX";
  folder_ = ::mkdtemp(name.data());
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Shell::write(const std::string& name, std::string_view content) const {
  std::ofstream(folder_ / name, std::ios::binary) << content;
}

Finished Shell::run(const std::string& command, std::string_view input) const {
  write(".in", input);
  const std::string script =
      "cd '" + folder_.string() + "' && cat .in | {\n" + command + "\n} >.out 2>.err";
  const int status = wait_for(start(with_sudoku(script), {-1, -1}, {-1, -1}));
  return {status, content_of(folder_ / ".out"), content_of(folder_ / ".err")};
}

CoProcess::CoProcess(const std::string& command) {
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  if (::pipe(input.data()) != 0 || ::pipe(output.data()) != 0) throw std::runtime_error("no pipe");
  process_ = start(with_sudoku(command), input, output);
  ::close(input[0]);
  ::close(output[1]);
  to_ = input[1];
  from_ = output[0];
}

CoProcess::~CoProcess() {
  end_input();
  ::close(from_);
  wait_for(process_);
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

std::string content_of(const std::filesystem::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{std::string(text)};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::size_t random_rounds() {
  const char* wanted = std::getenv("SUDOKU_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
  return wanted != nullptr ? std::stoul(wanted) : 25;
}

}  // namespace sudoku::test
