#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "stream/file.hpp"

struct z_stream_s;  // NOLINT(readability-identifier-naming): zlib's name

namespace sudoku::stream {

/// Unpacks a gzip file or pipe. Several gzip files that were joined are read as one.
class Inflater {
 public:
  /// Whether an input that starts with these bytes is meant as gzip. No text starts that way.
  static bool is_gzip(std::string_view start) {
    return start.starts_with("\x1f\x8b") || start == "\x1f";
  }

  /// `start` is what has been read from the file already.
  Inflater(InputFile& file, std::string_view start);
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater();

  /// Unpacks what has arrived, waiting only if nothing has. Returns 0 at the end of the input. If
  /// the data is damaged or cut short, it throws an `InputError` after all that was sound.
  std::size_t read_available(std::span<char> room);

 private:
  InputFile* file_;
  std::unique_ptr<z_stream_s> stream_;
  std::string packed_;
  /// What zlib returned last.
  int status_ = 0;
};

}  // namespace sudoku::stream
