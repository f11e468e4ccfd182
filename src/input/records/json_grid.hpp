#pragma once

#include "input/containers/json.hpp"
#include "input/grids/row.hpp"

namespace sudoku::input {

/// Collects the values of a JSON array, in case the array is a grid: 81 cells, or nine rows that
/// are each an array or a string.
class JsonGrid {
 public:
  /// Takes a string or a number that looks like a row. Returns false if it does not.
  bool add_row(const JsonToken& token, Window& window);
  /// Takes a nested array as a row.
  void add_row(JsonGrid&& array, std::uint64_t line);
  void add_cell(const JsonToken& token, Window& window);
  /// Takes an object as a cell, if it is `{}` or has a `value`. Returns false if it is neither.
  bool add_cell(JsonGrid& object, std::size_t keys);

  std::size_t cell_count() const { return cells_.count + kSide * rows_.size(); }
  /// The grid, sound or damaged, if the values are enough like one.
  std::optional<Field> grid(std::uint64_t line) const;

 private:
  Row cells_{};
  std::vector<Row> rows_;
};

}  // namespace sudoku::input
