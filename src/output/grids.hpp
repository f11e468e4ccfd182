// Grids and pencil marks as text.
#pragma once

#include "core/cells.hpp"
#include "core/symbols.hpp"
#include "output/answer.hpp"

namespace sudoku::output {

/// 81 characters, or 729 for pencil marks, with no line end.
inline void write_line(const Grid& grid, char blank, text::Buffer& out) {
  write_symbols(grid, blank, out.extend(kCells));
}
void write_line(const CandidateGrid& marks, char blank, text::Buffer& out);
inline void write_line(Puzzle puzzle, char blank, text::Buffer& out) {
  if (puzzle.givens != nullptr) write_line(*puzzle.givens, blank, out);
  if (puzzle.marks != nullptr) write_line(*puzzle.marks, blank, out);
}
/// With its line end.
inline void write_solution_line(const Grid& solution, text::Buffer& out) {
  char* line = out.extend(kCells + 1);
  write_symbols(solution, '0', line);
  line[kCells] = '\n';
}
std::string line_of(Puzzle puzzle);

struct Emphasis {
  /// Needs a terminal.
  Cells bold;
  /// Put in brackets, which needs none.
  Cells marked;
};
Cells given_cells(Puzzle puzzle);

/// Nine lines, thirteen ruled lines, and the same with the candidates of every cell. Pencil marks
/// that would not read back from such lines are written as one line.
void write_rows(Puzzle puzzle, char blank, text::Buffer& out);
void write_box(Puzzle puzzle, char blank, const Emphasis& emphasis, text::Buffer& out);
void write_marks(Puzzle puzzle, char blank, const Emphasis& emphasis, text::Buffer& out);

/// The thirteen lines of a ruled drawing, without line ends.
std::vector<std::string> draw_box(Puzzle puzzle, const Emphasis& emphasis, char blank = '.');

}  // namespace sudoku::output
