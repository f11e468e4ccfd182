#pragma once

#include "text/read/row.hpp"

namespace sudoku::text {

/// Gathers rows into grids. Its one hard job is to tell where a damaged grid ends, so that it never
/// borrows rows from the next. It goes by the gaps: a grid has none, one after each band, or one
/// after each row.
class GridLayout {
 public:
  void take(Row row, Batch& batch);
  /// Ends the grid in progress, because something else has come.
  void close(Batch& batch);

  bool has_rows() const { return !rows_.empty(); }
  /// Whether nothing that came so far bears on what comes next.
  bool is_idle() const {
    return rows_.empty() && fillers_.empty() && !follows_grid_ && lead_.empty();
  }

 private:
  /// In order of strength.
  enum class Gap : std::uint8_t { kNone, kRule, kEmptyLine, kTwoRules };

  void take_rule_under_heading(const Row& rule);
  void take_title(Row row, Batch& batch);
  void take_gap(const Row& row, Batch& batch);
  void take_filler(Row row, Batch& batch);
  void take_cells(Row row, Batch& batch);
  void start_grid(const Row& row);
  bool gap_ends_grid() const;
  bool is_under_column_labels(const Row& row) const;
  void settle_fillers_at_gap();
  void emit_if_complete(Batch& batch);
  void emit(std::size_t rows, Batch& batch);
  void drop_rows(std::size_t first, std::size_t count);

  std::vector<Row> rows_;
  /// How many rows came between gaps.
  std::vector<std::size_t> groups_;
  /// The gap since the last row, and the first gap in this grid.
  Gap gap_ = Gap::kNone;
  Gap first_gap_ = Gap::kNone;
  /// Fillers before the first row, and how many of `rows_` may yet prove to be rules or labels.
  std::vector<Row> fillers_;
  std::size_t doubtful_rows_ = 0;
  bool follows_grid_ = false;
  /// The source of the frame or gap that the next row takes along.
  std::string lead_;
  bool awaits_frame_ = false;
};

}  // namespace sudoku::text
