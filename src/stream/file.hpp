#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace sudoku::stream {

/// An open file, pipe or terminal to read from. Errors are thrown as `std::system_error`.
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

  /// Waits for the first byte only, then takes what is there. Returns 0 at the end.
  std::size_t read_available(std::span<char> into) const;
  /// For a regular file, from any thread. Returns less than was asked for only at its end.
  std::size_t read_at(std::uint64_t position, std::span<char> into) const;
  /// Lets the writer of a pipe get further ahead, where the system allows it.
  void widen_pipe() const;

 private:
  bool is_standard_input_;
  int descriptor_;
  std::uint64_t size_ = 0;
};

/// Writes all of `text`, waiting if need be.
std::error_code write_all(int descriptor, std::string_view text);

}  // namespace sudoku::stream
