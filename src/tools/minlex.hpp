#pragma once

#include <vector>

#include "tools/transformation.hpp"

namespace sudoku::tools {

/// Finds minlex forms: of all grids equivalent to one, the first in lexicographic order, with a
/// blank before 1. An object serves one thread, and only saves it from allocating anew.
///
/// The form is built row by row, keeping all drafts that tie. Columns that have been blank so far
/// are left in no particular order, and so are stacks, which keeps the drafts few. Only the rows
/// that can start with the most blanks are tried.
class Minlex {
 public:
  /// A transformation that takes `grid` to its minlex form.
  Transformation transformation_for(const Grid& grid);
  Grid operator()(const Grid& grid) { return transformation_for(grid)(grid); }

 private:
  struct Draft {
    /// The rows so far. Digits that have not appeared yet become blanks.
    Transformation so_far{.digits = {}};
    Digit digits_named = 0;
    /// For each stack, how many of its first columns have been blank so far.
    std::array<std::uint8_t, 3> loose_columns{3, 3, 3};

    /// The givens of a row, with the first cell as the highest bit, if the blanks go first
    /// wherever they still can.
    unsigned least_pattern(DigitSet pattern) const;
    /// Digits are renamed in the order in which they appear.
    Digit name(Digit digit) {
      Digit& name = so_far.digits[digit];
      // With no branch, since that would be unpredictable.
      const auto is_new = static_cast<Digit>(unsigned{digit != kBlank} & unsigned{name == kBlank});
      digits_named = static_cast<Digit>(digits_named + is_new);
      name = static_cast<Digit>(name + is_new * digits_named);
      return name;
    }
  };
  /// The grid or its transpose, with the first line that has the same content as each.
  struct View {
    Grid cells;
    /// For each row, its givens' columns as bits.
    std::array<DigitSet, kSide> patterns;
    std::array<std::uint8_t, kSide> row_twin;
    std::array<std::uint8_t, kSide> column_twin;
  };

  /// A row that may come next in a draft: its position in the draft's order.
  struct Move {
    const Draft* draft;
    std::size_t position;
  };

  const View& view_of(const Draft& draft) const { return views_[draft.so_far.transposes ? 1 : 0]; }
  void look_at(const Grid& grid);
  void list_moves(std::size_t depth);
  void try_move(Move move, std::size_t depth);
  void try_stacks(const Draft& draft, const Digit* row, std::size_t slot, std::uint64_t prefix);
  void try_columns(const Draft& draft, const Digit* row, std::size_t slot, std::uint64_t prefix);
  static std::uint64_t order_stack(Draft& draft, const Digit* row, std::size_t slot,
                                   std::size_t order);
  void finish_row(const Draft& draft, const Digit* row);
  void judge_last_draft(std::uint64_t row_value);

  std::array<View, 2> views_{};
  std::vector<Draft> drafts_;
  std::vector<Draft> next_drafts_;
  /// The least row at this depth, with four bits for each cell.
  std::uint64_t best_ = 0;
  std::vector<Move> moves_;
  bool has_twins_ = false;
  /// Whether a digit stands twice in a line.
  bool has_repeats_ = false;
};

}  // namespace sudoku::tools
