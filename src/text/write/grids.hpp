// Grids and pencil marks as text.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "core/symbols.hpp"
#include "text/buffer.hpp"

namespace sudoku::text {

using CellSet = std::bitset<kCells>;

/// 81 characters, with no line end.
inline void write_line(const Grid& grid, Buffer& out) {
  write_digits_and_dots(grid, out.extend(kCells));
}
/// 729 characters, with no line end.
void write_line(const Candidates& marks, Buffer& out);

/// Nine lines.
void write_rows(const Grid& grid, Buffer& out);
void write_rows(const Candidates& marks, Buffer& out);

struct Emphasis {
  /// Needs a terminal.
  CellSet bold;
  /// Put in brackets, which needs none.
  CellSet marked;
};

/// The thirteen lines of a ruled drawing, without line ends.
std::vector<std::string> draw_box(const Grid& grid, const Emphasis& emphasis = {});
std::vector<std::string> draw_box(const Candidates& marks, const Emphasis& emphasis = {});

}  // namespace sudoku::text
