#pragma once

#include <vector>

#include "equivalence/stack_sorting.hpp"
#include "equivalence/transformation.hpp"

namespace sudoku::equivalence {

/// Finds the minlex form of a grid, which is the first of all its equivalents in lexicographic
/// order, with a blank before 1. An object keeps its memory from one grid to the next, and serves
/// one thread.
///
/// The form is built row by row. A draft is a transformation whose first rows are decided, and all
/// drafts that tie for the least rows are kept. Columns and stacks that have been blank so far are
/// called loose. Their order is left open, which keeps the drafts few. A table tells how small a
/// row can get, so a draft is made only for the rows that win.
class Minlex {
 public:
  /// Returns a transformation that takes `grid` to its minlex form.
  Transformation transformation_for(const Grid& grid);
  Grid operator()(const Grid& grid) { return transformation_for(grid)(grid); }

 private:
  struct Draft {
    /// Only the first rows are decided. Digits that have not appeared in them are `kUnnamed`.
    Transformation so_far;
    Digit digits_named = 0;
    /// For each stack, how many of its first columns are loose.
    std::array<std::uint8_t, 3> loose_columns{};

    /// Returns the number of wholly loose stacks, which are always the first ones.
    std::size_t loose_stacks() const {
      return std::size_t{loose_columns[0] == 3} + std::size_t{loose_columns[1] == 3} +
             std::size_t{loose_columns[2] == 3};
    }
    void move_row(std::size_t position, std::size_t depth);
    std::uint64_t name_digits(const Digit* row);
  };
  /// The grid or its transpose.
  struct View {
    Grid cells;
    /// For each row, the first row with the same content. Of equal rows, only one needs to be
    /// tried.
    Transformation::LineOrder first_equal;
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
  void drop_swaps_of_equal_columns(const Draft& draft, Stacks& stacks) const;
  void try_move(const Move& move, std::size_t depth);
  void judge_last_draft(std::uint64_t row_value);

  const Sortings* sortings_ = nullptr;
  std::array<View, 2> views_{};
  std::vector<Draft> drafts_;
  std::vector<Draft> next_drafts_;
  std::vector<Move> moves_;
  /// The least row at this depth, with four bits for each cell.
  std::uint64_t best_ = 0;
  /// Whether two lines may be equal. If not, the views' `first_equal` is not filled in.
  bool has_equal_lines_ = false;
  /// Whether a digit stands twice in a line.
  bool has_repeats_ = false;
};

}  // namespace sudoku::equivalence
