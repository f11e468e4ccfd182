#pragma once

#include "input/piece.hpp"

namespace sudoku::input {

/// Text that may differ from record to record without changing how they are read.
struct Stretch {
  enum class Kind : std::uint8_t {
    /// These two are a short word in a title, and a number that is a title by itself.
    kWord,
    kNumber,
    /// These two are a word before a grid on a plain line, and all that follows its last grid.
    kMargin,
    kTail,
    kColumn,
    kQuotedColumn,
    kJsonString,
    kJsonAtom,
    /// The puzzle itself, if its blanks are wider or narrower than its digits.
    kCells,
  };
  Span span;
  Kind kind = Kind::kWord;
  /// It ends a column. A tail has it a fixed number of times.
  char delimiter = '\n';
  std::size_t delimiters = 0;
  /// Where records share a line, their columns are counted as bytes.
  bool is_ascii_only = false;
};

/// Returns the end of the stretch at `start`, or null if its text might change how the record is
/// read.
const char* skip(const Stretch& stretch, bool starts_line, const char* start, const char* end);

}  // namespace sudoku::input
