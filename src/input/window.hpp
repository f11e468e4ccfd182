#pragma once

#include <optional>

#include "input/batch.hpp"

namespace sudoku::input {

/// Bytes from the start of an input.
using Offset = std::uint64_t;
struct Span {
  Offset begin = 0;
  Offset end = 0;
  std::size_t size() const { return end - begin; }
};

/// The limit of a line or a table's row, and that of a single token of JSON or XML.
inline constexpr std::size_t kLongestLine = std::size_t{1} << 20;
inline constexpr std::size_t kLongestToken = std::size_t{16} << 20;
/// How deep JSON and XML may nest.
inline constexpr std::size_t kDeepest = 64;

/// The part of an input that has arrived and is still needed, and how far it has been read.
class Window {
 public:
  Offset at = 0;
  /// Whether nothing will be appended.
  bool is_final = false;

  /// `text` must stay valid until `keep_from`, which copies what is left.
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

  /// From `first` to the next line end, if that has arrived. A line that is too long is cut just
  /// past the limit.
  std::optional<std::string_view> line_from(Offset first) const;
  /// The byte before `offset`, which may be just outside the window.
  char before(Offset offset) const {
    return offset == begin_ ? first_.previous : from(offset - 1)[0];
  }
  /// Moves past the line end at `end`.
  void end_line(Offset end);
  /// Moves past a line feed whose carriage return came in an earlier piece.
  void skip_late_line_feed();

  /// It is quickest when asked in order.
  Location locate(Offset offset);
  /// Moves past `size` bytes that have `lines` line ends, or else are ASCII.
  void pass(std::size_t size, std::uint64_t lines);

 private:
  struct Place {
    Offset offset = 0;
    Location where{1, 1};
    char previous = 0;
  };

  std::string_view text_;
  std::string kept_;
  Offset begin_ = 0;
  /// Known to have no line end, so that a line of many documents is searched only once.
  mutable Span unbroken_;
  /// Places that have been counted to: the window's start, that of a recent line, and the latest.
  Place first_;
  Place recent_;
  Place latest_;
};

}  // namespace sudoku::input
