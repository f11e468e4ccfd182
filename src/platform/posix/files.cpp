#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace sudoku::platform {
namespace {

int number_of(Descriptor file) { return static_cast<int>(file); }

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Returns the events that have occurred, or 0 if none did in time. A timeout of -1 is for ever.
int await_events(Descriptor file, short events, int timeout_ms) {
  pollfd request{number_of(file), events, 0};
  return ::poll(&request, 1, timeout_ms) > 0 ? request.revents : 0;
}

/// Repeats a read or a write that a signal interrupted, or that found the file not ready for
/// `event`.
template <class Call>
Fallible<std::size_t> persistently(Descriptor file, short event, Call call) {
  while (true) {
    const ssize_t result = call();
    if (result >= 0) return {static_cast<std::size_t>(result)};
    if (errno != EINTR && errno != EAGAIN) return {.error = last_error()};
    await_events(file, event, -1);
  }
}

}  // namespace

bool path_exists(const std::string& path) {
  struct stat status{};
  return ::lstat(path.c_str(), &status) == 0;
}

std::vector<std::string> expand_wildcards(const std::string& path) { return {path}; }

bool is_standard_output(const std::string& path) {
  struct stat output{};
  struct stat input{};
  return ::fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode) &&
         (path == "-" ? ::fstat(STDIN_FILENO, &input) : ::stat(path.c_str(), &input)) == 0 &&
         input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

Fallible<Descriptor> open_for_reading(const std::string& path) {
  const int number = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  return {Descriptor{number}, number < 0 ? last_error() : std::error_code()};
}

std::error_code close(Descriptor file) {
  return ::close(number_of(file)) == 0 ? std::error_code() : last_error();
}

std::error_code error_on_closing(Descriptor file) {
  const int copy = ::dup(number_of(file));
  return copy >= 0 ? close(Descriptor{copy}) : std::error_code();
}

std::optional<std::uint64_t> size_of_file(Descriptor file) {
  struct stat status{};
  if (::fstat(number_of(file), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return static_cast<std::uint64_t>(status.st_size);
}

std::uint64_t position_in(Descriptor file) {
  return static_cast<std::uint64_t>(::lseek(number_of(file), 0, SEEK_CUR));
}

void seek(Descriptor file, std::uint64_t position) {
  ::lseek(number_of(file), static_cast<off_t>(position), SEEK_SET);
}

Fallible<std::size_t> read_some(Descriptor file, std::span<char> into) {
  return persistently(file, POLLIN,
                      [&] { return ::read(number_of(file), into.data(), into.size()); });
}

Fallible<std::size_t> read_some_at(Descriptor file, std::uint64_t position, std::span<char> into) {
  return persistently(file, POLLIN, [&] {
    return ::pread(number_of(file), into.data(), into.size(), static_cast<off_t>(position));
  });
}

bool is_ready_to_read(Descriptor file) { return await_events(file, POLLIN, 0) != 0; }

void widen_pipe([[maybe_unused]] Descriptor pipe) {
#ifdef F_SETPIPE_SZ
  ::fcntl(number_of(pipe), F_SETPIPE_SZ, 1 << 20);
#endif
}

std::error_code write_all(Descriptor file, std::string_view text) {
  while (!text.empty()) {
    const auto [written, error] = persistently(
        file, POLLOUT, [&] { return ::write(number_of(file), text.data(), text.size()); });
    if (error) return error;
    text.remove_prefix(written);
  }
  return {};
}

bool has_lost_reader(Descriptor pipe) {
  return (await_events(pipe, POLLOUT, 0) & (POLLERR | POLLHUP)) != 0;
}

bool is_terminal(Descriptor file) { return ::isatty(number_of(file)) == 1; }

bool enable_escape_codes(Descriptor terminal) { return is_terminal(terminal); }

std::string_view end_of_input_key() { return "Ctrl-D"; }

}  // namespace sudoku::platform
