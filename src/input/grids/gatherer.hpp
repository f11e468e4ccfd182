#pragma once

#include "input/grids/row.hpp"

namespace sudoku::input {

/// Gathers rows into grids. Its one hard job is to tell where a damaged grid ends, so that it never
/// borrows rows from the next. It goes by the gaps: a grid has none, one after each band, or one
/// after each row.
class Gatherer {
 public:
  /// The grids so far, for the caller to take away.
  WrittenGrids found;
  /// Whether a framed grid waits for the line that closes its frame.
  bool wants_frames = false;

  void take(Row row);
  /// Ends the grid in progress, because something else has come.
  void close();

  bool has_rows() const { return !rows_.empty(); }
  /// Where the lines start that may yet become part of a grid.
  std::optional<Offset> holds_from() const;
  /// Whether a grid has just ended, so that nine dashes would be a rule.
  bool follows_grid() const { return follows_grid_; }

 private:
  /// What may stand between two rows, from the weakest parting to the strongest.
  enum class Gap : std::uint8_t { kNone, kRule, kEmptyLine, kTwoRules };

  void take_title(Row row);
  void take_gap(const Row& row);
  void take_filler(Row row);
  void take_cells(Row row);
  void start_grid(const Row& row);
  bool gap_ends_grid() const;
  void settle_fillers_at_gap();
  void emit_if_complete();
  void emit_if_doubt_is_settled();
  bool may_have_rules_for_rows() const;
  bool has_last_row() const;
  void emit(std::size_t count);
  void drop_rows(std::size_t first, std::size_t count);
  void drop_column_labels();

  std::vector<Row> rows_;
  /// The number of rows in each group between two gaps.
  std::vector<std::size_t> groups_;
  /// The gap since the last row, and the first gap in this grid.
  Gap gap_ = Gap::kNone;
  Gap first_gap_ = Gap::kNone;
  /// Fillers before the first row, and how many of `rows_` may yet prove to be rules or labels.
  std::vector<Row> fillers_;
  std::size_t doubtful_rows_ = 0;
  /// The start of the frame or the labels above the first row.
  std::optional<Offset> top_;
  bool is_framed_ = false;
  bool awaits_frame_ = false;
  bool follows_grid_ = false;
};

}  // namespace sudoku::input
