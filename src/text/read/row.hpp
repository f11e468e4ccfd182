#pragma once

#include "text/read/line.hpp"

namespace sudoku::text {

/// What a line that is no record by itself means for a grid of nine rows.
struct Row {
  enum class Kind : std::uint8_t {
    kEmpty,
    kRule,
    /// As under the first line of a Markdown table.
    kTableRule,
    kTitle,
    /// A count header, a grid's number, or what is left of a row or a puzzle.
    kNumber,
    /// Nine dashes or the like: a rule, or a row of blanks.
    kFiller,
    kCells,
  };
  struct Entry {
    /// Empty for a blank.
    DigitSet digits = 0;
    /// The blank's character: a space for a gap between bars, a comma for an empty column.
    char blank = 0;
  };

  Kind kind = Kind::kEmpty;
  std::uint64_t line = 0;
  std::vector<Entry> cells;
  /// The cells as written, where a number such as 16 is one cell.
  std::size_t width = 0;
  /// A label that is not a digit. One that is stays among the cells until all rows are known.
  bool has_label = false;
  bool is_indented = false;
  /// Whether anything stands between the cells.
  bool is_spread = false;
  std::optional<Fault> fault;
  std::uint64_t number = 0;
  /// The lines to reproduce: this one, after any frame or gap that belongs to the grid.
  std::string source;

  /// The character of the row's first blank, or 0.
  char blank() const;
};

/// Reads `text`, which is part of `line`.
Row read_row(const Line& line, std::string_view text);

/// Whether there are far too many cells for a row, so that they are a damaged one-line record.
bool is_broken_line(const Row& row);

}  // namespace sudoku::text
