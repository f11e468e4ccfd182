// The rows and columns of RFC 4180, with any delimiter.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sudoku::input {

struct Column {
  /// The text inside the quotes, if there are any. A doubled quote stays doubled.
  std::string_view text;
  bool is_quoted = false;
};

struct TableRow {
  enum class State : std::uint8_t {
    kComplete,
    /// The text ends inside the quotes of the last column.
    kOpen,
    /// The quotes of the last column cross a line end, and then meet a quote that cannot close
    /// them.
    kUnclosed,
  };
  State state = State::kComplete;
  std::vector<Column> columns;
  /// The size of the row in bytes, without its final line end.
  std::size_t size = 0;
};

/// The row that `text` starts with. Within a line, a stray quote is taken as text.
TableRow split_row(std::string_view text, char delimiter);

}  // namespace sudoku::input
