#pragma once

#include "text/read/field.hpp"

namespace sudoku::text {

/// The header line of a table with a record on each line.
struct Header {
  static constexpr std::size_t kNoColumn = ~std::size_t{0};

  std::string source;
  char delimiter = ',';
  std::vector<std::string> names;
  std::vector<Role> roles;
  /// The first column of each role.
  std::size_t puzzle_column = kNoColumn;
  std::size_t solution_column = kNoColumn;
  /// Where each cell has a column of its own: the first of the 81.
  std::size_t first_cell_column = kNoColumn;

  bool operator==(const Header&) const = default;
  bool names_a_column() const {
    return puzzle_column != kNoColumn || solution_column != kNoColumn ||
           first_cell_column != kNoColumn;
  }
};

/// The line as a header, if it could be one. Only the records that follow can confirm it.
std::optional<Header> read_header(const Line& line);

}  // namespace sudoku::text
