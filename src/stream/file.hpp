#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace sudoku::stream {

class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An open file, pipe or terminal to read from. It throws `InputError`.
class InputFile {
 public:
  /// "-" is standard input.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// The size of a regular file, and 0 for anything else.
  std::uint64_t size() const { return size_; }
  std::uint64_t position() const;
  void seek(std::uint64_t position) const;

  /// Waits for the first byte only, then takes what is there. Returns 0 at the end. An error that
  /// follows some bytes is thrown by the next call.
  std::size_t read_available(std::span<char> into);
  /// For a regular file, from any thread. Returns less than was asked for only at its end.
  std::size_t read_at(std::uint64_t position, std::span<char> into) const;
  /// Lets the writer of a pipe get further ahead, where the system allows it.
  void widen_pipe() const;
  /// For the end of the input. It throws if the file has shrunk, or cannot be closed.
  void confirm_end() const;
  /// For a part that came out short. Only the first call throws.
  void report_shrinking() const;

 private:
  bool is_standard_input_;
  int descriptor_;
  std::uint64_t size_ = 0;
  std::error_code late_error_;
  mutable std::atomic_flag has_shrunk_;
};

/// Whether a path, or "-", is the regular file that standard output goes to.
bool is_standard_output(const std::string& path);

/// Writes all of `text`, waiting if need be.
std::error_code write_all(int descriptor, std::string_view text);

}  // namespace sudoku::stream
