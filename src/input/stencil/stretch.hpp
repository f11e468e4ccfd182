#pragma once

#include "input/window.hpp"

namespace sudoku::input {

/// Text that may differ from record to record without changing how they are read.
struct Stretch {
  enum class Kind : std::uint8_t {
    /// A short word in a title, and a number that is a title.
    kWord,
    kNumber,
    /// What stands beside a grid on a plain line, and after its last grid.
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
  /// The table's, which ends a column.
  char delimiter = '\n';
};

/// Returns the end of the stretch at `start`, or null if it is not one that surely changes nothing.
const char* skip(const Stretch& stretch, bool starts_line, const char* start, const char* end);

}  // namespace sudoku::input
