#pragma once

#include <vector>

#include "tools/transformation.hpp"

namespace sudoku::tools {

/// Finds minlex forms: of all grids equivalent to one, the first in lexicographic order, with a
/// blank before 1. An object serves one thread, and only saves it from allocating anew.
///
/// The form is built row by row, keeping all drafts that tie. Columns that have been blank so far
/// are left in no particular order, and so are stacks, which keeps the drafts few.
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

    std::uint64_t least_start(const Digit* row) const;
    /// Digits are renamed in the order in which they appear.
    Digit name(Digit digit) {
      Digit& name = so_far.digits[digit];
      if (digit != kBlank && name == kBlank) name = ++digits_named;
      return name;
    }
  };
  /// The grid or its transpose, with the first line that has the same content as each.
  struct View {
    Grid cells;
    std::array<std::uint8_t, kSide> row_twin;
    std::array<std::uint8_t, kSide> column_twin;
  };

  void look_at(const Grid& grid);
  void try_next_rows(const Draft& draft, std::size_t depth);
  std::uint64_t least_second_start(const Draft& draft) const;
  void try_stacks(const Draft& draft, const Digit* row, std::size_t slot, std::uint64_t prefix);
  void try_columns(const Draft& draft, const Digit* row, std::size_t slot, std::uint64_t prefix);
  void finish_row(const Draft& draft, const Digit* row);
  void judge_last_draft(std::uint64_t row_value);

  std::array<View, 2> views_{};
  std::vector<Draft> drafts_;
  std::vector<Draft> next_drafts_;
  /// The least row at this depth, with four bits for each cell.
  std::uint64_t best_ = 0;
  /// A first row with all nine digits ties in all 1,296 orders, so the second row prunes them.
  bool looks_ahead_ = false;
  std::uint64_t best_second_start_ = 0;
};

}  // namespace sudoku::tools
