#include "tools/minlex.hpp"

#include <span>

#include "core/bits.hpp"

namespace sudoku::tools {
namespace {

constexpr std::size_t kBitsPerCell = 4;
/// The first 1, 2 or 6 of these are the orders of the first 1, 2 or 3 columns of a stack.
constexpr std::array<std::array<std::size_t, 3>, 6> kOrders{
    {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}};
constexpr std::array<std::size_t, 4> kOrderCount{1, 1, 2, 6};

std::array<std::uint8_t, kSide> twins_of_rows(const Grid& grid) {
  std::array<std::uint8_t, kSide> twins{};
  for (std::size_t row = 0; row < kSide; ++row) {
    while (!std::equal(&grid[row * kSide], &grid[row * kSide] + kSide, &grid[twins[row] * kSide])) {
      ++twins[row];
    }
  }
  return twins;
}

/// A bit for each order of a stack's loose columns that puts the blanks first, and does not merely
/// swap columns that are alike.
unsigned orders_worth_trying(std::span<const std::uint8_t> loose, const Digit* row,
                             const std::array<std::uint8_t, kSide>& twins) {
  // For each pair of columns, the orders in which the first comes before the second.
  constexpr std::array<std::array<unsigned, 3>, 3> kBefore{
      {{0, 0b001101, 0b000111}, {0, 0, 0b010011}}};
  unsigned orders = (1U << kOrderCount[loose.size()]) - 1;
  for (std::size_t second = 1; second < loose.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (row[loose[first]] == kBlank || twins[loose[first]] == twins[loose[second]]) {
        orders &= kBefore[first][second];
      } else if (row[loose[second]] == kBlank) {
        orders &= ~kBefore[first][second];
      }
    }
  }
  return orders;
}

bool has_all_digits(const Digit* row) {
  DigitSet digits = 0;
  for (const Digit digit : std::span(row, kSide)) digits |= set_of(digit);
  return digits == kAllDigits;
}

/// Whether two bands have the same rows, in any order.
bool are_twin_bands(const std::array<std::uint8_t, kSide>& twins, std::size_t a, std::size_t b) {
  return std::is_permutation(&twins[3 * a], &twins[3 * a] + 3, &twins[3 * b]);
}

/// Whether the row at `i` or its band is like one that is tried before it.
bool has_earlier_twin(const std::array<std::uint8_t, kSide>& twins,
                      const Transformation::LineOrder& order, std::size_t depth, std::size_t i) {
  for (std::size_t other = std::max(depth, i / 3 * 3); other < i; ++other) {
    if (twins[order[other]] == twins[order[i]]) return true;
  }
  for (std::size_t band = depth / 3; band < i / 3; ++band) {
    if (are_twin_bands(twins, order[3 * band] / 3U, order[i] / 3U)) return true;
  }
  return false;
}

}  // namespace

/// A lower bound on the first three cells of `row`, once their columns are settled.
std::uint64_t Minlex::Draft::least_start(const Digit* row) const {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const Digit digit = row[so_far.columns[i]];
    const bool is_new = digit != kBlank && so_far.digits[digit] == kBlank;
    value = value << kBitsPerCell | (is_new ? digits_named + 1U : so_far.digits[digit]);
  }
  return value;
}

Transformation Minlex::transformation_for(const Grid& grid) {
  look_at(grid);
  best_second_start_ = ~std::uint64_t{0};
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
void Minlex::try_next_rows(const Draft& draft, std::size_t depth) {
  const View& view = views_[draft.so_far.transposes ? 1 : 0];
  const Transformation::LineOrder& order = draft.so_far.rows;
  const auto [left, middle, right] = draft.loose_columns;
  const bool is_settled = (left | middle | right) <= 1;
  const std::size_t band_start = depth / 3 * 3;
  for (std::size_t i = depth; i < (depth == band_start ? kSide : band_start + 3); ++i) {
    const Digit* row = &view.cells[order[i] * kSide];
    if ((is_settled && draft.least_start(row) > best_ >> 6 * kBitsPerCell) ||
        has_earlier_twin(view.row_twin, order, depth, i)) {
      continue;
    }
    looks_ahead_ = depth == 0 && has_all_digits(row);
    Draft next = draft;
    Transformation::LineOrder& rows = next.so_far.rows;
    if (i >= band_start + 3) {
      std::swap_ranges(&rows[band_start], &rows[band_start] + 3, &rows[i / 3 * 3]);
    }
    std::swap(rows[depth], rows[band_start + i % 3]);
    if (is_settled) {
      finish_row(next, row);
    } else {
      try_stacks(next, row, 0, 0);
    }
  }
}

/// Fills a slot with each stack that may go there. `prefix` is the row up to that slot.
void Minlex::try_stacks(const Draft& draft, const Digit* row, std::size_t slot,
                        std::uint64_t prefix) {
  // Only stacks that have been blank so far can move, and they are all at the front.
  std::size_t end = slot + 1;
  while (draft.loose_columns[slot] == 3 && end < 3 && draft.loose_columns[end] == 3) ++end;
  const auto givens_in = [&](std::size_t stack) {
    const Digit* cells = row + std::size_t{draft.so_far.columns[3 * stack]} / 3 * 3;
    return std::count_if(cells, cells + 3, [](Digit digit) { return digit != kBlank; });
  };
  if (end == slot + 1) return try_columns(draft, row, slot, prefix);
  std::ptrdiff_t fewest = 3;
  for (std::size_t stack = slot; stack < end; ++stack) fewest = std::min(fewest, givens_in(stack));
  for (std::size_t stack = slot; stack < end; ++stack) {
    if (givens_in(stack) != fewest) continue;
    Draft moved = draft;
    auto& columns = moved.so_far.columns;
    if (stack != slot) {
      std::swap_ranges(&columns[3 * slot], &columns[3 * slot] + 3, &columns[3 * stack]);
    }
    try_columns(moved, row, slot, prefix);
    if (fewest == 0) return;  // the others are blank too, and stay loose
  }
}

/// Tries the orders of a stack's loose columns that put the blanks first.
void Minlex::try_columns(const Draft& draft, const Digit* row, std::size_t slot,
                         std::uint64_t prefix) {
  const auto& twins = views_[draft.so_far.transposes ? 1 : 0].column_twin;
  const std::uint8_t* columns = &draft.so_far.columns[3 * slot];
  const std::size_t loose = draft.loose_columns[slot];
  for (const std::size_t order : Bits(orders_worth_trying({columns, loose}, row, twins))) {
    // In place, because a copy of what was just written byte by byte would stall the processor.
    Draft scratch;
    Draft& next = slot == 2 ? next_drafts_.emplace_back(draft) : scratch = draft;
    std::uint64_t value = prefix;
    next.loose_columns[slot] = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint8_t column = columns[kOrders[order][i]];
      next.so_far.columns[3 * slot + i] = column;
      if (row[column] == kBlank && i < loose) ++next.loose_columns[slot];
      value = value << kBitsPerCell | next.name(row[column]);
    }
    if (slot == 2) {
      if (looks_ahead_) best_second_start_ = std::min(best_second_start_, least_second_start(next));
      judge_last_draft(value);
    } else if (value <= best_ >> 3 * kBitsPerCell * (2 - slot) &&
               (!looks_ahead_ || least_second_start(next) <= best_second_start_)) {
      try_stacks(next, row, slot + 1, value);
    }
  }
}

/// For a draft whose columns are all settled.
void Minlex::finish_row(const Draft& draft, const Digit* row) {
  Draft& next = next_drafts_.emplace_back(draft);
  std::uint64_t value = 0;
  for (const std::size_t column : next.so_far.columns) {
    value = value << kBitsPerCell | next.name(row[column]);
  }
  judge_last_draft(value);
}

/// The least that the first three cells of the second row can come to.
std::uint64_t Minlex::least_second_start(const Draft& draft) const {
  const Grid& cells = views_[draft.so_far.transposes ? 1 : 0].cells;
  return std::min(draft.least_start(&cells[draft.so_far.rows[1] * kSide]),
                  draft.least_start(&cells[draft.so_far.rows[2] * kSide]));
}

void Minlex::judge_last_draft(std::uint64_t row_value) {
  if (row_value > best_) next_drafts_.pop_back();
  if (row_value < best_) next_drafts_.erase(next_drafts_.begin(), next_drafts_.end() - 1);
  best_ = std::min(best_, row_value);
}

}  // namespace sudoku::tools
