// The reader's hot path: lines with one or two grids of digits and dots among harmless words.
#pragma once

#include "core/symbols.hpp"
#include "text/read/field.hpp"

namespace sudoku::text {

struct CommonLine {
  std::array<Grid, 2> grids;
  /// The delimiters before each grid.
  std::array<std::size_t, 2> columns;
  std::size_t grid_count;
  std::size_t column_count;
  /// Without the line end.
  std::size_t size;
};

/// What a byte outside a grid means for the short cut.
enum class ByteKind : std::uint8_t { kWord, kSeparator, kLineEnd, kUncommon };

inline constexpr auto kByteKinds = [] {
  std::array<ByteKind, 256> kinds{};
  for (std::size_t byte = 0; byte < kinds.size(); ++byte) {
    const auto symbol = static_cast<char>(byte);
    if (kIsSeparator[byte]) kinds[byte] = ByteKind::kSeparator;
    if (is_line_end(symbol)) kinds[byte] = ByteKind::kLineEnd;
    if (byte >= 0x80 || has("#/<[{+\x1b", symbol)) kinds[byte] = ByteKind::kUncommon;
  }
  return kinds;
}();
constexpr ByteKind kind_of(char byte) { return kByteKinds[static_cast<unsigned char>(byte)]; }

/// Scans the first line of `text`, which ends with a line end. Returns whether it is common.
[[gnu::always_inline]] inline bool scan_common_line(std::string_view text, char delimiter,
                                                    CommonLine& line) {
  // More words than this could be a grid in groups.
  constexpr std::size_t kMostWordBytes = 40;
  std::size_t at = 0;
  std::size_t word_bytes = 0;
  bool quoted = false;
  line.grid_count = line.column_count = 0;
  while (true) {
    const ByteKind kind = kind_of(text[at]);
    if (kind == ByteKind::kSeparator) {
      quoted = quoted != (text[at] == '"');
      line.column_count += std::size_t{text[at] == delimiter && !quoted};
      ++at;
    } else if (kind != ByteKind::kWord) {
      ++line.column_count;
      line.size = at;
      return kind == ByteKind::kLineEnd && line.grid_count > 0 && word_bytes < kMostWordBytes;
    } else if (at + kCells < text.size() && line.grid_count < 2 &&
               kind_of(text[at + kCells]) != ByteKind::kWord &&
               read_digits_and_dots(&text[at], line.grids[line.grid_count])) {
      line.columns[line.grid_count++] = line.column_count;
      at += kCells;
    } else {
      const std::size_t start = at;
      while (kind_of(text[++at]) == ByteKind::kWord) {
      }
      const std::string_view word(&text[start], at - start);
      word_bytes += word.size();
      if (word.size() <= kLongestId ? starts_with_full_row(word) : may_be_grid(word)) return false;
    }
  }
}

}  // namespace sudoku::text
