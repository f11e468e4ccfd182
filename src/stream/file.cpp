#include "stream/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace sudoku::stream {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

bool is_ready(int descriptor, short event, int timeout_ms) {
  pollfd request{descriptor, event, 0};
  return ::poll(&request, 1, timeout_ms) > 0;
}

/// Repeats a call that a signal interrupted, or that found a non-blocking descriptor not ready.
template <class Call>
ssize_t persistently(int descriptor, short event, Call call) {
  while (true) {
    const ssize_t result = call();
    if (result >= 0 || (errno != EINTR && errno != EAGAIN)) return result;
    is_ready(descriptor, event, -1);
  }
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : is_standard_input_(path == "-"),
      descriptor_(is_standard_input_ ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw InputError(last_error().message());
  struct stat status{};
  if (::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    size_ = static_cast<std::uint64_t>(status.st_size);
  }
}

InputFile::~InputFile() {
  if (!is_standard_input_) ::close(descriptor_);
}

std::uint64_t InputFile::position() const {
  return static_cast<std::uint64_t>(::lseek(descriptor_, 0, SEEK_CUR));
}

void InputFile::seek(std::uint64_t position) const {
  ::lseek(descriptor_, static_cast<off_t>(position), SEEK_SET);
}

std::size_t InputFile::read_available(std::span<char> into) {
  // Only a busy pipe is worth asking again. A terminal would lose its end-of-file key to that.
  constexpr ssize_t kBusy = 4096;
  std::size_t size = 0;
  while (!late_error_) {
    const ssize_t got = persistently(
        descriptor_, POLLIN, [&] { return ::read(descriptor_, &into[size], into.size() - size); });
    if (got < 0) late_error_ = last_error();
    if (got > 0) size += static_cast<std::size_t>(got);
    if (got < kBusy || size == into.size() || !is_ready(descriptor_, POLLIN, 0)) break;
  }
  if (size == 0 && late_error_) throw InputError(late_error_.message());
  return size;
}

std::size_t InputFile::read_at(std::uint64_t position, std::span<char> into) const {
  std::size_t size = 0;
  while (size < into.size()) {
    const ssize_t got = persistently(descriptor_, POLLIN, [&] {
      return ::pread(descriptor_, &into[size], into.size() - size,
                     static_cast<off_t>(position + size));
    });
    if (got < 0) throw InputError(last_error().message());
    if (got == 0) break;
    size += static_cast<std::size_t>(got);
  }
  return size;
}

void InputFile::widen_pipe() const {
#ifdef F_SETPIPE_SZ
  ::fcntl(descriptor_, F_SETPIPE_SZ, 1 << 20);
#endif
}

void InputFile::confirm_end() const {
  struct stat status{};
  if (size_ > 0 && ::fstat(descriptor_, &status) == 0 && std::cmp_less(status.st_size, size_))
    report_shrinking();
  // Workers may still be reading their ranges. Closing a copy reports what closing it would.
  const int copy = ::dup(descriptor_);
  if (copy >= 0 && ::close(copy) != 0) throw InputError(last_error().message());
}

void InputFile::report_shrinking() const {
  if (!has_shrunk_.test_and_set()) throw InputError("the file shrank while it was being read");
}

bool is_standard_output(const std::string& path) {
  struct stat output{};
  struct stat input{};
  return ::fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode) &&
         (path == "-" ? ::fstat(STDIN_FILENO, &input) : ::stat(path.c_str(), &input)) == 0 &&
         input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

std::error_code write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = persistently(
        descriptor, POLLOUT, [&] { return ::write(descriptor, text.data(), text.size()); });
    if (written < 0) return last_error();
    text.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

}  // namespace sudoku::stream
