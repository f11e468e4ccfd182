#pragma once

#include <optional>

#include "input/batch.hpp"

namespace sudoku::input {

/// A number of bytes from the start of an input.
using Offset = std::uint64_t;
struct Span {
  Offset begin = 0;
  Offset end = 0;
  std::size_t size() const { return end - begin; }
};

/// The size limits of a line or a table's row, and of a single token of JSON or XML.
inline constexpr std::size_t kLongestLine = std::size_t{1} << 20;
inline constexpr std::size_t kLongestToken = std::size_t{16} << 20;
/// How deep JSON and XML may nest.
inline constexpr std::size_t kDeepest = 64;

/// The part of an input that has arrived and is still needed, and how far it has been read.
class Window {
 public:
  /// The next byte to read.
  Offset at = 0;
  /// Whether the input has ended, so that nothing more will be appended.
  bool is_final = false;

  /// `text` is not copied, and must stay valid until `keep_from` copies what is left of it.
  void append(std::string_view text);
  void keep_from(Offset first);

  Offset begin() const { return begin_; }
  Offset end() const { return begin_ + text_.size(); }
  std::string_view from(Offset first) const { return text_.substr(first - begin_); }
  std::string_view operator[](Span span) const { return from(span.begin).substr(0, span.size()); }
  Span span_of(std::string_view part) const {
    const Offset first = begin_ + static_cast<Offset>(part.data() - text_.data());
    return {first, first + part.size()};
  }

  /// The text from `first` to the next line end, if that has arrived. A line that is too long is
  /// cut just past the limit.
  std::optional<std::string_view> line_from(Offset first) const;
  /// The byte before `offset`, which may be just outside the window.
  char before(Offset offset) const {
    return offset == begin_ ? first_.previous : from(offset - 1)[0];
  }
  /// Moves past the line end at `end`.
  void end_line(Offset end);
  /// Moves past a line feed whose carriage return came in an earlier piece.
  void skip_late_line_feed();

  /// The line and column of a byte. It takes time in proportion to the distance from the last call.
  Location locate(Offset offset);
  /// Moves past `size` bytes with `lines` line ends. Without a line end, they must be ASCII.
  void pass(std::size_t size, std::uint64_t lines);

 private:
  struct Place {
    Offset offset = 0;
    Location where{1, 1};
    char previous = 0;
  };

  void count_back_to(Offset offset);

  std::string_view text_;
  std::string kept_;
  Offset begin_ = 0;
  /// This text is known to have no line end, so a line of many documents is searched only once.
  mutable Span unbroken_;
  /// The window's start, and the latest place that was located.
  Place first_;
  Place latest_;
};

}  // namespace sudoku::input
