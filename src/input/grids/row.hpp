#pragma once

#include "input/grids/cells.hpp"

namespace sudoku::input {

/// What a line that holds no whole grid means for a grid of nine rows.
struct Row : WrittenCells {
  enum class Kind : std::uint8_t {
    kEmpty,
    kRule,
    /// The rule under the first line of a Markdown table.
    kTableRule,
    kTitle,
    /// A count header, a grid's number, or what is left of a row or a puzzle.
    kNumber,
    /// Nine dashes or the like: a rule, or a row of blanks.
    kFiller,
    kCells,
  };

  Kind kind = Kind::kEmpty;
  std::uint64_t line = 0;
  /// This line, and any frame before it that belongs to the grid.
  Span text;
  /// The number of cells as they are written, where a number such as 16 is one cell.
  std::size_t width = 0;
  /// Whether a label that is not a digit came first. A label that is a digit stays among the cells
  /// until all the rows are known.
  bool has_label = false;
  bool is_indented = false;
  /// Whether each cell is a word of its own.
  bool is_spread = false;

  /// The character of the row's first blank, or 0.
  char blank() const;
  /// Whether it is as wide as a row of a 12x12, 16x16 or 25x25 puzzle.
  bool is_of_larger_puzzle() const;
};

/// Reads `text`, which is part of `line`.
Row read_row(const Line& line, std::string_view text);

/// Whether there are at least four rows, each as wide as they are many.
bool is_square(std::span<const Row> rows);

/// The grid that rows make: a puzzle if they are nine sound rows of nine cells, give or take
/// labels, and else a fault.
WrittenGrid grid_of_rows(std::span<const Row> rows);

}  // namespace sudoku::input
