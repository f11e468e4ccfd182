#include "tools/minlex.hpp"

#include <span>

namespace sudoku::tools {
namespace {

constexpr unsigned kBitsPerCell = 4;
/// The first 1, 2 or 6 of these are the orders of the first 1, 2 or 3 columns of a stack.
constexpr std::array<std::array<std::size_t, 3>, 6> kOrders{
    {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}};
constexpr std::array<std::size_t, 4> kOrderCount{1, 1, 2, 6};

std::array<std::uint8_t, kSide> twins_of_rows(const Grid& grid) {
  std::array<std::uint8_t, kSide> twins{};
  for (std::size_t row = 0; row < kSide; ++row) {
    while (!std::equal(&grid[row * kSide], &grid[row * kSide] + kSide, &grid[twins[row] * kSide]))
      ++twins[row];
  }
  return twins;
}

/// Whether two bands have the same rows, in any order.
bool are_twin_bands(const std::array<std::uint8_t, kSide>& twins, std::size_t a, std::size_t b) {
  return std::is_permutation(&twins[3 * a], &twins[3 * a] + 3, &twins[3 * b]);
}

}  // namespace

Transformation Minlex::transformation_for(const Grid& grid) {
  look_at(grid);
  drafts_.assign(2, {});
  drafts_[1].so_far.transposes = true;
  for (std::size_t depth = 0; depth < kSide; ++depth) {
    best_ = ~std::uint64_t{0};
    for (const Draft& draft : drafts_) try_next_rows(draft, depth);
    drafts_.swap(next_drafts_);
  }
  Draft& first = drafts_[0];
  for (Digit digit = 1; digit <= kSide; ++digit) {
    if (first.so_far.digits[digit] == kBlank) first.so_far.digits[digit] = ++first.digits_named;
  }
  return first.so_far;
}

void Minlex::look_at(const Grid& grid) {
  views_[0].cells = grid;
  views_[1].cells = Transformation{.transposes = true}(grid);
  views_[0].row_twin = views_[1].column_twin = twins_of_rows(views_[0].cells);
  views_[1].row_twin = views_[0].column_twin = twins_of_rows(views_[1].cells);
}

/// The rows from `depth` on are those not placed yet, and their bands are still together. Of rows
/// or bands that are alike, only the first is tried.
void Minlex::try_next_rows(Draft draft, std::size_t depth) {
  const View& view = views_[draft.so_far.transposes ? 1 : 0];
  const Transformation::LineOrder order = draft.so_far.rows;
  const std::size_t band_start = depth / 3 * 3;
  const std::size_t end = depth == band_start ? kSide : band_start + 3;
  for (std::size_t i = depth; i < end; ++i) {
    const std::size_t its_band_start = i / 3 * 3;
    bool has_twin = false;
    for (std::size_t other = std::max(depth, its_band_start); other < i; ++other) {
      has_twin |= view.row_twin[order[other]] == view.row_twin[order[i]];
    }
    for (std::size_t other = band_start; other < its_band_start; other += 3) {
      has_twin |= are_twin_bands(view.row_twin, order[other] / 3U, order[i] / 3U);
    }
    if (has_twin) continue;

    Transformation::LineOrder& rows = draft.so_far.rows = order;
    if (its_band_start != band_start)
      std::swap_ranges(&rows[band_start], &rows[band_start] + 3, &rows[its_band_start]);
    std::swap(rows[depth], rows[band_start + i % 3]);
    const Digit* row = &view.cells[order[i] * kSide];
    if (std::ranges::max(draft.loose_columns) <= 1) {
      finish_row(draft, row);
    } else {
      try_stacks(draft, row, 0, 0);
    }
  }
}

/// Fills a slot with each stack that may go there. `prefix` is the row up to that slot.
void Minlex::try_stacks(const Draft& draft, const Digit* row, std::size_t slot,
                        std::uint64_t prefix) {
  if (slot == 3) return keep(draft, prefix);
  // Only stacks that have been blank so far can move, and they are all at the front.
  std::size_t end = slot + 1;
  while (draft.loose_columns[slot] == 3 && end < 3 && draft.loose_columns[end] == 3) ++end;
  const auto givens_in = [&](std::size_t stack) {
    const Digit* cells = row + draft.so_far.columns[3 * stack] / 3 * 3;
    return std::count_if(cells, cells + 3, [](Digit digit) { return digit != kBlank; });
  };
  std::ptrdiff_t fewest = 3;
  for (std::size_t stack = slot; stack < end; ++stack) fewest = std::min(fewest, givens_in(stack));
  for (std::size_t stack = slot; stack < end; ++stack) {
    if (givens_in(stack) != fewest) continue;
    Draft moved = draft;
    auto& columns = moved.so_far.columns;
    if (stack != slot)
      std::swap_ranges(&columns[3 * slot], &columns[3 * slot] + 3, &columns[3 * stack]);
    try_columns(moved, row, slot, prefix);
    if (fewest == 0) return;  // the others are blank too, and stay loose
  }
}

/// Tries the orders of a stack's loose columns that put the blanks first.
void Minlex::try_columns(const Draft& draft, const Digit* row, std::size_t slot,
                         std::uint64_t prefix) {
  const auto& twin = views_[draft.so_far.transposes ? 1 : 0].column_twin;
  const std::uint8_t* columns = &draft.so_far.columns[3 * slot];
  const std::size_t loose = draft.loose_columns[slot];
  for (const auto& order : std::span(kOrders).first(kOrderCount[loose])) {
    bool is_needless = false;
    for (std::size_t i = 1; i < loose; ++i) {
      const std::size_t left = columns[order[i - 1]];
      const std::size_t right = columns[order[i]];
      const bool are_alike = row[right] == kBlank || twin[left] == twin[right];
      is_needless |=
          (row[left] != kBlank && row[right] == kBlank) || (are_alike && order[i - 1] > order[i]);
    }
    if (is_needless) continue;

    Draft next = draft;
    std::uint64_t value = prefix;
    next.loose_columns[slot] = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const Digit digit = row[next.so_far.columns[3 * slot + i] = columns[order[i]]];
      if (digit == kBlank && i < loose) ++next.loose_columns[slot];
      value = value << kBitsPerCell | next.name(digit);
    }
    if (value <= best_ >> 3 * kBitsPerCell * (2 - slot)) try_stacks(next, row, slot + 1, value);
  }
}

/// For a draft whose columns are all settled.
void Minlex::finish_row(const Draft& draft, const Digit* row) {
  Draft next = draft;
  std::uint64_t value = 0;
  for (std::size_t slot = 0; slot < 3; ++slot) {
    for (std::size_t i = 3 * slot; i < 3 * slot + 3; ++i) {
      value = value << kBitsPerCell | next.name(row[next.so_far.columns[i]]);
    }
    if (value > best_ >> 3 * kBitsPerCell * (2 - slot)) return;
  }
  keep(next, value);
}

void Minlex::keep(const Draft& draft, std::uint64_t row_value) {
  if (row_value < best_) next_drafts_.clear();
  best_ = row_value;
  next_drafts_.push_back(draft);
}

}  // namespace sudoku::tools
