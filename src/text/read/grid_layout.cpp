#include "text/read/grid_layout.hpp"

#include <utility>

#include "text/read/rows_record.hpp"

namespace sudoku::text {
namespace {

/// More rows than this between two gaps are no band, even with one too many.
constexpr std::size_t kLongestBand = 4;
/// Frames and gaps beyond this size are not reproduced.
constexpr std::size_t kLongestLead = 4096;

bool is_filler(const Row& row) { return row.kind == Row::Kind::kFiller; }

/// Whether a row ends with 1 to 9, or 0 to 8, set apart.
bool counts_up(const Row& row) {
  std::span<const Row::Entry> cells = row.cells;
  while (!cells.empty() && cells.back().blank == ',') cells = cells.first(cells.size() - 1);
  if (cells.size() < kSide || cells.size() > kSide + 1 || !row.is_spread) return false;
  const auto labels = cells.last(kSide);
  const std::size_t first = labels[0].digits == 0 ? 0 : 1;
  for (std::size_t i = 0; i < kSide; ++i) {
    if (labels[i].digits != set_of(first + i)) return false;
  }
  return true;
}

bool may_be_column_labels(const Row& row) { return row.is_indented && counts_up(row); }
/// Whether a line before a grid may or may not be its first row.
bool is_doubtful(const Row& row) {
  return is_filler(row) || (row.cells.size() == kSide && counts_up(row));
}

}  // namespace

void GridLayout::take(Row row, Batch& batch) {
  if (row.kind == Row::Kind::kTableRule) {
    row.kind = Row::Kind::kRule;
    if (rows_.size() == 1) return take_rule_under_heading(row);
  }
  if (awaits_frame_) {
    if (row.kind == Row::Kind::kRule) {
      (rows_.back().source += '\n') += std::exchange(row.source, {});
    }
    emit(rows_.size(), batch);
  }
  if (row.kind == Row::Kind::kTitle) {
    take_title(std::move(row), batch);
  } else if (row.kind == Row::Kind::kFiller) {
    take_filler(std::move(row), batch);
  } else if (row.kind == Row::Kind::kEmpty || row.kind == Row::Kind::kRule) {
    take_gap(row, batch);
  } else {
    take_cells(std::move(row), batch);
  }
}

void GridLayout::close(Batch& batch) {
  settle_fillers_at_gap();
  if (has_rows()) emit(rows_.size(), batch);
  fillers_.clear();
  lead_.clear();
  follows_grid_ = false;
}

/// It is no gap. What it stands under is the column labels, or else the first row.
void GridLayout::take_rule_under_heading(const Row& rule) {
  if (lead_.size() < kLongestLead) lead_ += rule.source + '\n';
  if (!counts_up(rows_[0])) return;
  lead_.insert(0, rows_[0].source + '\n');
  rows_.clear();
  doubtful_rows_ = 0;
}

/// In the midst of a band it stands where a row should. Ending the grid there would leave its last
/// band to be taken for the first of the next.
void GridLayout::take_title(Row row, Batch& batch) {
  if (!has_rows() || groups_.size() < 2 || groups_[0] != 3 || groups_.back() >= 3 ||
      gap_ != Gap::kNone) {
    return close(batch);
  }
  row.fault = {{row.line}, "text in place of a row"};
  row.cells.resize(kSide);
  take_cells(std::move(row), batch);
}

void GridLayout::take_gap(const Row& row, Batch& batch) {
  const bool is_rule = row.kind != Row::Kind::kEmpty;
  if (has_rows()) {
    settle_fillers_at_gap();
    const Gap rule = gap_ == Gap::kRule ? Gap::kTwoRules : Gap::kRule;
    gap_ = std::max(gap_, is_rule ? rule : Gap::kEmptyLine);
    if (gap_ends_grid()) close(batch);
  }
  if (!has_rows()) close(batch);
  const bool is_part_of_grid = has_rows() || (is_rule && !row.source.empty());
  if (batch.keeps_source() && is_part_of_grid && lead_.size() < kLongestLead) {
    (lead_ += row.source) += '\n';
  }
}

bool GridLayout::gap_ends_grid() const {
  if (is_of_larger_puzzle(rows_[0])) return gap_ > Gap::kRule;
  if (groups_.back() > kLongestBand || rows_.size() >= kSide || gap_ == Gap::kTwoRules) return true;
  if (groups_.size() > 1 && gap_ > first_gap_) return true;
  const bool is_row_by_row = rows_.size() <= groups_.size() + 1 && groups_.size() > 2;
  return groups_.size() >= 3 && !is_row_by_row;
}

/// A filler is a row only in a grid that writes its blanks the same way.
void GridLayout::take_filler(Row row, Batch& batch) {
  if (!has_rows()) {
    if (std::exchange(follows_grid_, false)) return;
    if (fillers_.size() == kSide - 1) fillers_.erase(fillers_.begin());
    fillers_.push_back(std::move(row));
  } else if (std::ranges::all_of(rows_, [&](const Row& other) {
               return other.blank() == 0 || other.blank() == row.blank();
             })) {
    take_cells(std::move(row), batch);
  } else {
    take_gap(row, batch);
  }
}

void GridLayout::take_cells(Row row, Batch& batch) {
  if (is_under_column_labels(row)) {
    lead_ = rows_[0].source + '\n' + lead_;
    rows_.clear();
  }
  // Bands are parted more lightly than grids, so what came before the stronger gap was a fragment.
  if (const Gap gap = gap_;
      has_rows() && groups_.size() == 2 && gap != Gap::kNone && gap < first_gap_) {
    emit(groups_[0], batch);
    gap_ = gap;
  }
  if (!has_rows()) start_grid(row);
  if (gap_ != Gap::kNone) {
    if (groups_.size() == 1) first_gap_ = gap_;
    groups_.push_back(0);
    gap_ = Gap::kNone;
  }
  row.source.insert(0, std::exchange(lead_, {}));
  rows_.push_back(std::move(row));
  ++groups_.back();

  // A long run of rows is a grid without gaps, so what came before it was a fragment.
  if (groups_.size() > 1 && groups_.back() > kLongestBand && !is_of_larger_puzzle(rows_[0])) {
    emit(rows_.size() - groups_.back(), batch);
  }
  emit_if_complete(batch);
}

bool GridLayout::is_under_column_labels(const Row& row) const {
  const bool has_label = row.has_label || row.cells.size() > kSide;
  return rows_.size() == 1 && may_be_column_labels(rows_[0]) &&
         (has_label || rows_[0].cells.size() > kSide);
}

void GridLayout::start_grid(const Row& row) {
  std::erase_if(fillers_, [&](const Row& filler) {
    return row.blank() != 0 && filler.blank() != row.blank();
  });
  if (may_be_column_labels(row) && row.cells.size() > kSide) fillers_.clear();
  rows_ = std::exchange(fillers_, {});
  if (has_rows()) rows_[0].source.insert(0, std::exchange(lead_, {}));
  doubtful_rows_ = rows_.empty() && is_doubtful(row) ? 1 : rows_.size();
  groups_ = {rows_.size()};
  gap_ = first_gap_ = Gap::kNone;
  follows_grid_ = false;
}

/// At a gap, the leading fillers are rows as far as a band or the grid needs them.
void GridLayout::settle_fillers_at_gap() {
  if (doubtful_rows_ == 0) return;
  const std::size_t sure = rows_.size() - doubtful_rows_;
  const std::size_t wanted = sure <= 3 && rows_.size() < kSide ? 3 : kSide;
  // With a filler at each end, either could be the row. That stays a grid of too many rows.
  if (rows_.size() > wanted && !is_filler(rows_.back())) {
    drop_rows(0, std::min(doubtful_rows_, rows_.size() - wanted));
  }
  doubtful_rows_ = 0;
}

void GridLayout::emit_if_complete(Batch& batch) {
  if (is_of_larger_puzzle(rows_[0]) && rows_.back().width == rows_[0].width) {
    if (rows_.size() >= rows_[0].width) emit(rows_.size(), batch);
    return;
  }
  if (doubtful_rows_ > 0) {
    // Only the line after the ninth sure row shows whether the fillers part grids or start them.
    if (rows_.size() <= doubtful_rows_ + kSide) return;
    if (is_doubtful(rows_.back()) && !is_doubtful(rows_[rows_.size() - 2])) {
      drop_rows(0, doubtful_rows_);
    }
    emit(kSide, batch);
    return;
  }
  if (groups_.size() == 1 && rows_.size() >= kSide && is_filler(rows_[3]) && is_filler(rows_[7])) {
    if (rows_.size() == kSide) return;  // if another row comes, those two were rules between bands
    drop_rows(7, 1);
    drop_rows(3, 1);
  }
  const bool has_three_bands = groups_.size() == 3 && groups_[2] == 3;
  if (rows_.size() < kSide && !has_three_bands) return;
  if (groups_.size() == 3 && groups_[2] < 3) return;  // an earlier band has a row too many
  // A framed grid is reproduced whole, so its last line is worth waiting for.
  awaits_frame_ = batch.keeps_source() && has(rows_[0].source, '\n') && first_gap_ == Gap::kRule &&
                  !may_be_column_labels(rows_[0]);
  if (!awaits_frame_) emit(rows_.size(), batch);
}

/// Makes a record of the first rows, and takes the others anew.
void GridLayout::emit(std::size_t rows, Batch& batch) {
  std::vector<Row> all = std::exchange(rows_, {});
  const bool has_uneven_bands = groups_.size() == 3 && rows == kSide && groups_[0] != groups_[1];
  if (has_uneven_bands && !all[0].fault) {
    all[0].fault = {{all[0].line}, "the bands do not have three rows each"};
  }
  add_rows(std::span(all).first(rows), batch);
  doubtful_rows_ = 0;
  awaits_frame_ = false;
  follows_grid_ = true;
  lead_.clear();
  for (Row& row : std::span(all).subspan(rows)) take(std::move(row), batch);
}

void GridLayout::drop_rows(std::size_t first, std::size_t count) {
  const auto start = rows_.begin() + static_cast<std::ptrdiff_t>(first);
  rows_.erase(start, start + static_cast<std::ptrdiff_t>(count));
  groups_.back() -= count;
}

}  // namespace sudoku::text
