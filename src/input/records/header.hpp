#pragma once

#include "input/containers/table.hpp"
#include "input/records/record_draft.hpp"

namespace sudoku::input {

/// A table's header, which says what the columns of its rows hold.
class Header {
 public:
  /// Reads the names in `source`, which is one line.
  Header(std::string_view source, char delimiter, NamedFields& asked);
  /// Stands for the header that a table lacks, so that its columns have only their numbers.
  Header(std::size_t columns, char delimiter, NamedFields& asked);

  const std::string& source() const { return source_; }
  const std::vector<std::string>& names() const { return names_; }
  std::size_t size() const { return names_.size(); }
  Form form{};

  /// Whether a column is for a grid, by its name or because the user has said so.
  bool names_a_grid() const;
  bool has_cell_columns() const { return !first_cells_.empty(); }
  bool starts_with_grid() const;
  /// Whether it is written as a program writes a header, so that it is no title.
  bool is_surely_a_header() const;
  /// Whether this line, in the midst of the table under `current`, is sure to start a new table.
  bool supersedes(const Header& current, std::string_view next_line) const;
  /// Gives the rows a first column that has no name, as R does for its row names.
  void add_row_names(NamedFields& asked);

  /// Where a row with too many or too few columns is most likely to have gained or lost them.
  std::size_t find_gap(std::span<const Column> columns) const;
  /// Reads a row. If it does not fit, the columns from `gap` on are counted from its end.
  RecordDraft draft_of(std::span<const Column> columns, Sink& sink, std::size_t gap = 0) const;

 private:
  void find_meanings(NamedFields& asked);
  bool has_role(Role role) const;

  std::string source_;
  std::vector<std::string> names_;
  std::vector<Meaning> meanings_;
  /// Where each cell has a column of its own, the first column of each grid.
  std::vector<std::size_t> first_cells_;
};

/// Whether the line could be a header. Only the rows that follow can confirm it.
bool may_be_header(const Line& line, const Header& header, NamedFields& asked);

/// Whether the text has a grid with blanks in it.
bool holds_puzzle(std::string_view text);

/// The delimiter that a header has, as far as it and the line after it show. `next_line` is empty
/// if it has not arrived.
char delimiter_of_header(std::string_view header, std::string_view next_line);
/// Of the usual delimiters, the one that the line has most of outside quotes.
char likely_delimiter(std::string_view line);
/// The column without spaces, and without the marks that keep a spreadsheet from seeing a number.
inline std::string_view value_of(const Column& column) { return trim(column.text, " \t\"'=\\"); }

}  // namespace sudoku::input
