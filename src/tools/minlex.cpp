#include "tools/minlex.hpp"

#include <span>

#include "core/bits.hpp"
#include "core/rules.hpp"
#include "tools/minlex_full.hpp"

namespace sudoku::tools {
namespace {

constexpr std::size_t kBitsPerCell = 4;
/// The first 1, 2 or 6 of these are the orders of the first 1, 2 or 3 columns of a stack.
constexpr std::array<std::array<std::size_t, 3>, 6> kOrders{
    {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}};
constexpr std::array<std::size_t, 4> kOrderCount{1, 1, 2, 6};
/// For two columns, a bit for each order in which the first comes before the second.
constexpr auto kOrdersWith = [] {
  std::array<std::array<unsigned, 3>, 3> orders{};
  for (std::size_t order = 0; order < kOrders.size(); ++order) {
    const auto [first, second, third] = kOrders[order];
    orders[first][second] |= 1U << order;
    orders[first][third] |= 1U << order;
    orders[second][third] |= 1U << order;
  }
  return orders;
}();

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
/// swap columns that are alike. It has no branch to mispredict.
unsigned orders_worth_trying(const std::uint8_t* columns, std::size_t loose, const Digit* row,
                             const std::array<std::uint8_t, kSide>& twins) {
  unsigned orders = (1U << kOrderCount[loose]) - 1;
  const auto compare = [&](std::size_t first, std::size_t second) {
    const unsigned keeps = unsigned{row[columns[first]] == kBlank} |
                           unsigned{twins[columns[first]] == twins[columns[second]]};
    const unsigned swaps =
        unsigned{row[columns[second]] == kBlank} & ~keeps & unsigned{second < loose};
    orders &= ~(keeps * ~kOrdersWith[first][second] | swaps * kOrdersWith[first][second]);
  };
  compare(0, 1);
  compare(0, 2);
  compare(1, 2);
  return orders;
}

/// The givens of three cells as bits, and the same with the blanks moved to the front.
constexpr std::array<unsigned, 8> kPacked{0, 1, 1, 3, 1, 3, 3, 7};

constexpr auto kLeastFirstRows = [] {
  std::array<std::uint16_t, kAllDigits + 1> least{};
  for (unsigned pattern = 0; pattern <= kAllDigits; ++pattern) {
    std::array stacks{kPacked[pattern & 7], kPacked[pattern >> 3 & 7], kPacked[pattern >> 6]};
    std::ranges::sort(stacks);
    least[pattern] = static_cast<std::uint16_t>(stacks[0] << 6 | stacks[1] << 3 | stacks[2]);
  }
  return least;
}();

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

inline unsigned Minlex::Draft::least_pattern(DigitSet pattern) const {
  std::array<unsigned, 3> stacks{};
  for (std::size_t slot = 0; slot < 3; ++slot) {
    unsigned cells = 0;
    for (std::size_t i = 0; i < 3; ++i)
      cells = cells << 1 | (unsigned{pattern} >> so_far.columns[3 * slot + i] & 1U);
    const std::size_t settled = 3U - loose_columns[slot];
    stacks[slot] = kPacked[cells >> settled] << settled | (cells & ((1U << settled) - 1));
  }
  // Stacks that have been blank so far can move, and they are all at the front.
  if (loose_columns[1] < 3) return stacks[0] << 6 | stacks[1] << 3 | stacks[2];
  const auto sort_pair = [&](std::size_t first) {
    const bool may_swap = loose_columns[first + 1] == 3;
    const unsigned least = may_swap ? std::min(stacks[first], stacks[first + 1]) : stacks[first];
    stacks[first + 1] += stacks[first] - least;
    stacks[first] = least;
  };
  for (const std::size_t first : {0U, 1U, 0U}) sort_pair(first);
  return stacks[0] << 6 | stacks[1] << 3 | stacks[2];
}

Transformation Minlex::transformation_for(const Grid& grid) {
  look_at(grid);
  std::size_t depth = 0;
  drafts_.assign(2, {});
  drafts_[1].so_far.transposes = true;
  if (!has_repeats_ && count_givens(grid) == kCells && !find_clash(grid)) {
    drafts_.clear();
    for (const Transformation& start : least_starts_of_full_grid(views_[0].cells, views_[1].cells))
      drafts_.push_back({start, kSide, {}});
    depth = 2;
  }
  for (; depth < kSide; ++depth) {
    best_ = ~std::uint64_t{0};
    list_moves(depth);
    for (const Move move : moves_) try_move(move, depth);
    drafts_.swap(next_drafts_);
  }
  Draft& first = drafts_[0];
  for (Digit digit = 1; digit <= kSide; ++digit) {
    if (first.so_far.digits[digit] == kBlank) first.so_far.digits[digit] = ++first.digits_named;
  }
  return first.so_far;
}

void Minlex::look_at(const Grid& grid) {
  auto& [upright, turned] = views_;
  upright.cells = grid;
  upright.patterns = turned.patterns = {};
  std::array<DigitSet, kSide> in_columns{};
  unsigned repeats = 0;
  for (std::size_t row = 0; row < kSide; ++row) {
    unsigned in_row = 0;
    for (std::size_t column = 0; column < kSide; ++column) {
      const Digit digit = turned.cells[column * kSide + row] = grid[cell_at(row, column)];
      upright.patterns[row] |= static_cast<DigitSet>(unsigned{digit != kBlank} << column);
      turned.patterns[column] |= static_cast<DigitSet>(unsigned{digit != kBlank} << row);
      repeats |= (in_row | in_columns[column]) & set_of(digit);
      in_row |= set_of(digit);
      in_columns[column] |= set_of(digit);
    }
  }
  has_repeats_ = repeats != 0;
  // Without repeats, only blank lines can be alike.
  has_twins_ = has_repeats_ || std::ranges::count(upright.patterns, 0) > 1 ||
               std::ranges::count(turned.patterns, 0) > 1;
  upright.row_twin = turned.column_twin =
      has_twins_ ? twins_of_rows(upright.cells) : Transformation().rows;
  turned.row_twin = upright.column_twin =
      has_twins_ ? twins_of_rows(turned.cells) : Transformation().rows;
}

/// The rows from `depth` on are those not placed yet, and their bands are still together. Of rows
/// or bands that are alike, only the first is tried.
void Minlex::list_moves(std::size_t depth) {
  const std::size_t end = depth % 3 == 0 ? kSide : depth / 3 * 3 + 3;
  // A first row's digits are 1, 2, 3 and so on, so its pattern says all. Of a later row, only the
  // place of the first given is sure to tell.
  const bool pattern_decides = depth == 0 && !has_repeats_;
  moves_.resize(drafts_.size() * (end - depth));
  if (moves_.size() == 1) {
    moves_[0] = {drafts_.data(), depth};
    return;
  }
  std::size_t count = 0;
  unsigned best = ~0U;
  for (const Draft& draft : drafts_) {
    const View& view = view_of(draft);
    for (std::size_t i = depth; i < end; ++i) {
      if (has_twins_ && has_earlier_twin(view.row_twin, draft.so_far.rows, depth, i)) continue;
      const DigitSet givens = view.patterns[draft.so_far.rows[i]];
      const unsigned pattern = depth == 0 ? kLeastFirstRows[givens] : draft.least_pattern(givens);
      const unsigned rank = pattern_decides ? pattern : std::bit_floor(2 * pattern + 1);
      count = rank < best ? 0 : count;
      best = std::min(best, rank);
      moves_[count] = {&draft, i};
      count += std::size_t{rank == best};
    }
  }
  moves_.resize(count);
}

void Minlex::try_move(Move move, std::size_t depth) {
  Draft next = *move.draft;
  Transformation::LineOrder& rows = next.so_far.rows;
  const Digit* row = &view_of(next).cells[rows[move.position] * kSide];
  const std::size_t band_start = depth / 3 * 3;
  if (move.position >= band_start + 3) {
    std::swap_ranges(&rows[band_start], &rows[band_start] + 3, &rows[move.position / 3 * 3]);
  }
  std::swap(rows[depth], rows[band_start + move.position % 3]);
  const auto [left, middle, right] = next.loose_columns;
  if ((left | middle | right) <= 1) {
    finish_row(next, row);
  } else {
    try_stacks(next, row, 0, 0);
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

/// Returns the stack's three cells.
inline std::uint64_t Minlex::order_stack(Draft& draft, const Digit* row, std::size_t slot,
                                         std::size_t order) {
  std::uint8_t* columns = &draft.so_far.columns[3 * slot];
  const std::array<std::uint8_t, 3> before{columns[0], columns[1], columns[2]};
  std::uint64_t value = 0;
  unsigned still_loose = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    columns[i] = before[kOrders[order][i]];
    const Digit digit = row[columns[i]];
    still_loose += unsigned{digit == kBlank} & unsigned{i < draft.loose_columns[slot]};
    value = value << kBitsPerCell | draft.name(digit);
  }
  draft.loose_columns[slot] = static_cast<std::uint8_t>(still_loose);
  return value;
}

/// Tries the orders of a stack's loose columns that put the blanks first.
void Minlex::try_columns(const Draft& draft, const Digit* row, std::size_t slot,
                         std::uint64_t prefix) {
  const unsigned orders = orders_worth_trying(
      &draft.so_far.columns[3 * slot], draft.loose_columns[slot], row, view_of(draft).column_twin);
  prefix <<= 3 * kBitsPerCell;
  for (const std::size_t order : Bits(orders)) {
    if (slot == 2) {
      // In place, because a copy of what was just written byte by byte would stall the processor.
      judge_last_draft(prefix | order_stack(next_drafts_.emplace_back(draft), row, slot, order));
      continue;
    }
    Draft next = draft;
    const std::uint64_t value = prefix | order_stack(next, row, slot, order);
    if (value <= best_ >> 3 * kBitsPerCell * (2 - slot)) try_stacks(next, row, slot + 1, value);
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

void Minlex::judge_last_draft(std::uint64_t row_value) {
  if (row_value > best_) next_drafts_.pop_back();
  if (row_value < best_) next_drafts_.erase(next_drafts_.begin(), next_drafts_.end() - 1);
  best_ = std::min(best_, row_value);
}

}  // namespace sudoku::tools
