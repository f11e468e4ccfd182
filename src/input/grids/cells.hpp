// Cells as they are written, and the grids that they make.
#pragma once

#include <variant>

#include "input/frame.hpp"
#include "input/grids/line.hpp"

namespace sudoku::input {

/// What a column's header or a value's key says about a grid.
enum class Role : std::uint8_t { kUnknown, kPuzzle, kSolution, kAside };

/// A grid that was found in a record, sound or damaged.
struct Field {
  std::variant<Grid, Candidates, Fault> content;
  std::uint64_t line = 0;
  /// The lines that it stands on, with its frame, or the nested JSON object that it came in.
  Span text{};
  /// Where each cell, or each of 729 pencil marks, is written, if that is known.
  std::vector<Span> cells;
  bool came_as_rows = false;
  /// Whether other digits in the same places would surely be read as this grid was.
  bool is_regular = true;
  /// For a fault: whether it is too like a grid to be an id or a hash beside an intact puzzle.
  bool is_surely_a_grid = true;
  /// The givens, or for a fault those that it starts with, and how many blanks there are.
  Grid digits{};
  std::size_t blanks = 0;
  Role role = Role::kUnknown;
  /// If the user has named its field: as what, and how deep in the record the name starts.
  Role asked_as = Role::kUnknown;
  std::uint8_t depth = 0;
  /// It stands for a named solution that has no grid.
  bool is_missing = false;
  std::string name;
  /// In JSON, the item that it is in, in case that is a record by itself.
  Frame item{};

  bool is_intact() const { return !std::holds_alternative<Fault>(content); }
  bool is_full() const { return is_intact() && blanks == 0; }
};
using Fields = std::vector<Field>;

/// One cell as it is written.
struct Mark {
  /// Empty for a blank, and for what is no cell.
  DigitSet digits = 0;
  /// The blank's character: a space for a gap between bars, a comma for an empty column.
  char blank = 0;
  Span span{};
};

struct Cells {
  /// No more are kept than pencil marks have.
  std::vector<Mark> marks;
  std::size_t count = 0;
  std::size_t strangers = 0;
  /// About the first stranger.
  std::optional<Fault> fault;

  void add(char symbol, Span span);
  /// Adds one cell, such as an array's element.
  void add_value(std::string_view value, Span span, Location where);
  /// Adds a cell for each character of `text`, which is part of `line`, but for separators.
  void add_symbols(const Line& line, std::string_view text);
  void append(const Cells& more);

  /// All cells as one grid, or as 729 pencil marks.
  Field field(std::uint64_t line) const;
};

/// The character for a word that is one cell: `5`, `5.0`, `+5`, `**5**`, `-1`, `null` or nothing.
std::optional<char> symbol_for(std::string_view word);
bool is_null(std::string_view word);

/// "80 cells, expected 81", or what size of puzzle has that many.
std::string wrong_cell_count(std::size_t cells);
std::string other_size(std::size_t side);

}  // namespace sudoku::input
