#pragma once

#include "input/containers/table.hpp"
#include "input/sink.hpp"

namespace sudoku::input {

/// A table's header, which says what the columns of its rows hold.
struct Header {
  std::string source;
  char delimiter = ',';
  std::vector<std::string> names;
  std::vector<Role> roles;
  /// Where each cell has a column of its own: the first of each 81.
  std::vector<std::size_t> first_cells;
  /// For each column, if the user has asked for any by name or number.
  std::vector<Names::Meaning> meanings;
  Form form{};

  bool names_a_grid() const;
  bool has_asked(const Names::Asked& asked, std::size_t column) const;
  /// Gives the columns the roles that the user has asked for.
  void heed(const Names& asked);
  Values values_of(std::span<const Column> columns, Names& asked) const;
  /// The grids in a row's columns. The others may vary.
  Fields fields_of(std::span<const Column> columns, Sink& sink) const;
};

/// The line as a header, if it could be one. Only the records that follow can confirm it.
std::optional<Header> read_header(const Line& line, std::string_view source, Names& asked);

/// The one of the usual delimiters that the line has most of, outside quotes.
char likely_delimiter(std::string_view line);
/// Without spaces, and without the marks that keep a spreadsheet from taking it for a number.
inline std::string_view value_of(const Column& column) { return trim(column.text, " \t\"'=\\"); }

}  // namespace sudoku::input
