// Places in an input, and pieces of text that know their place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "input/byte_search.hpp"

namespace sudoku::input {

/// A number of bytes from the start of an input.
using Offset = std::uint64_t;
struct Span {
  Offset begin = 0;
  Offset end = 0;
  std::size_t size() const { return end - begin; }
};

/// Lines and columns count from 1. A column counts characters, and 0 stands for the whole line.
struct Location {
  std::uint64_t line = 0;
  std::uint32_t column = 0;

  /// Returns the location of the end of a text that starts here.
  Location after(std::string_view text) const;
};

struct Fault {
  Location where;
  std::string reason;
};

/// If an answer has no grid, or a damaged one, the reason for its fault starts with these words.
inline constexpr const char* kNoAnswer = "no answer: ";
inline constexpr const char* kDamagedAnswer = "the solution is damaged: ";

/// Some text of an input, and where it starts.
struct Piece {
  std::string_view text;
  Location where;
  Offset offset = 0;

  Span span() const { return {offset, offset + text.size()}; }
  std::string_view operator[](Span part) const {
    return text.substr(part.begin - offset, part.size());
  }
  Span span_of(std::string_view part) const {
    const Offset begin = offset + static_cast<Offset>(part.data() - text.data());
    return {begin, begin + part.size()};
  }
};

inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// The limits on a line of text, a table's row, and a document that is held in memory.
inline constexpr std::size_t kLongestLine = std::size_t{1} << 20;
inline constexpr std::size_t kLongestRow = std::size_t{16} << 20;
inline constexpr std::size_t kLongestDocument = std::size_t{256} << 20;

/// Returns the line end that the text starts with, or nothing.
constexpr std::string_view line_end_at(std::string_view text) {
  if (text.starts_with("\r\n")) return text.substr(0, 2);
  return text.substr(0, text.starts_with('\r') || text.starts_with('\n') ? 1 : 0);
}

inline Location Location::after(std::string_view text) const {
  Location end = *this;
  for (std::size_t at = 0; (at = find_any<'\r', '\n'>(text)) < text.size();) {
    text.remove_prefix(at + line_end_at(text.substr(at)).size());
    end = {end.line + 1, 1};
  }
  for (const char byte : text) end.column += std::uint32_t{(byte & 0xc0) != 0x80};
  return end;
}

}  // namespace sudoku::input
