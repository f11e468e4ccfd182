// Writes puzzles as people have them.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace sudoku::test {

/// The text of each cell, row by row. Damage adds, drops or changes one.
using CellRows = std::vector<std::vector<std::string>>;

struct Layout {
  std::string name;
  std::string blank;
  /// Between cells, between boxes, and between rows.
  std::string cell_gap;
  std::string box_gap;
  std::string row_gap;
  /// Around a record. "@" stands for its solution.
  std::string before;
  std::string after = "\n";
  /// Between bands, if not `row_gap`.
  std::string band_gap;
  /// Between records, and around the file.
  std::string record_gap;
  std::string opening;
  std::string closing;
  /// Around each cell.
  std::string quote;

  CellRows cells_of(const std::string& puzzle) const;
  std::string write(const CellRows& rows, const std::string& solution) const;
  std::string join(std::span<const std::string> records) const;
};

std::span<const Layout> all_layouts();

}  // namespace sudoku::test
