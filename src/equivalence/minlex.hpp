#pragma once

#include <vector>

#include "equivalence/stack_sorting.hpp"
#include "equivalence/transformation.hpp"

namespace sudoku::equivalence {

/// Finds minlex forms: of all grids equivalent to one, the first in lexicographic order, with a
/// blank before 1. An object serves one thread, and only saves it from allocating anew.
///
/// The form is built row by row, keeping all drafts that tie. Columns that have been blank so far
/// are loose: they are left in no particular order, and so are stacks, which keeps the drafts few.
/// A table tells how small a row can get, so only the rows that win are ever added.
class Minlex {
 public:
  /// A transformation that takes `grid` to its minlex form.
  Transformation transformation_for(const Grid& grid);
  Grid operator()(const Grid& grid) { return transformation_for(grid)(grid); }

 private:
  struct Draft {
    /// The rows so far. Digits that have not appeared yet are `kUnnamed`.
    Transformation so_far;
    Digit digits_named = 0;
    /// For each stack, how many of its first columns are loose.
    std::array<std::uint8_t, 3> loose_columns{};

    /// They are all at the front.
    std::size_t loose_stacks() const {
      return std::size_t{loose_columns[0] == 3} + std::size_t{loose_columns[1] == 3} +
             std::size_t{loose_columns[2] == 3};
    }
    void move_row(std::size_t position, std::size_t depth);
    std::uint64_t name_digits(const Digit* row);
  };
  /// The grid or its transpose, with the first row that has the same content as each.
  struct View {
    Grid cells;
    Transformation::LineOrder twins;
  };
  /// A row that may come next in a draft, and its position in the draft's order.
  struct Move {
    const Draft* draft;
    const Digit* row;
    std::size_t position;
  };
  using Stacks = std::array<Sorting, 3>;

  void look_at(const Grid& grid);
  std::size_t start_drafts(const Grid& grid);
  Stacks sort_stacks(const Move& move) const;
  std::uint64_t least_value(const Move& move) const;
  void list_moves(std::size_t depth);
  unsigned stack_orders(const Draft& draft, const Stacks& stacks) const;
  void drop_swaps_of_twins(const Draft& draft, Stacks& stacks) const;
  void try_move(const Move& move, std::size_t depth);
  void judge_last_draft(std::uint64_t row_value);

  const Sortings* sortings_ = nullptr;
  std::array<View, 2> views_{};
  std::vector<Draft> drafts_;
  std::vector<Draft> next_drafts_;
  std::vector<Move> moves_;
  /// The least row at this depth, with four bits for each cell.
  std::uint64_t best_ = 0;
  /// If not, the views' twins are not filled in.
  bool has_twins_ = false;
  /// Whether a digit stands twice in a line.
  bool has_repeats_ = false;
};

}  // namespace sudoku::equivalence
