#include "cli/run/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "cli/run/tally.hpp"
#include "stream/file.hpp"
#include "text/escape.hpp"

namespace sudoku::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value == nullptr ? "" : value;
}

bool is_capable_terminal(int descriptor) {
  return ::isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

}  // namespace

void write_answers(std::string_view text) {
  const std::error_code error = stream::write_all(STDOUT_FILENO, text);
  if (error == std::errc::broken_pipe) {
    // The parent has SIGPIPE ignored or blocked. End with the status that it would have caused.
    std::_Exit(128 + SIGPIPE);
  }
  if (error) abort_with("cannot write the output: " + error.message());
}

void close_answers() {
  if (::close(STDOUT_FILENO) == 0 || errno == EBADF) return;
  abort_with("cannot write the output: " + std::generic_category().message(errno));
}

void end_if_reader_has_left() {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  if (::poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0)
    std::_Exit(128 + SIGPIPE);
}

void write_messages(std::string_view text) {
  // There is nowhere to report a failure of this.
  [[maybe_unused]] const std::error_code error = stream::write_all(STDERR_FILENO, text);
}

std::string message_line(std::string_view text) {
  return "sudoku: " + text::printable(text) + '\n';
}

void abort_with(std::string_view reason) {
  write_messages(message_line(reason));
  std::_Exit(static_cast<int>(Exit::kTrouble));
}

void abort_with(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) abort_with(error.what());
  write_messages("sudoku: out of memory\n");  // which takes none
  std::_Exit(static_cast<int>(Exit::kTrouble));
}

bool answers_in_color(ColorChoice choice) {
  if (choice != ColorChoice::kAuto) return choice == ColorChoice::kAlways;
  return is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
}

bool has_room_for_progress() {
  return is_capable_terminal(STDERR_FILENO) && ::isatty(STDOUT_FILENO) != 1;
}

bool input_is_terminal() { return ::isatty(STDIN_FILENO) == 1; }

}  // namespace sudoku::cli
