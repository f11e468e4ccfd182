#include "logic/singles_board.hpp"

namespace sudoku::logic {
namespace {

using Bands = SinglesBoard::Bands;

constexpr Bands bands_of(Cells cells) { return Bands{cells.band(0), cells.band(1), cells.band(2)}; }
Cells cells_of(Bands bands) { return Cells::of_bands(bands[0], bands[1], bands[2]); }

template <std::size_t... Cell>
constexpr auto tables_for(std::index_sequence<Cell...> /*cells*/) {
  return std::pair(std::array{bands_of(Cells::of(Cell))...},
                   std::array{bands_of(kSeenBy[Cell])...});
}
constexpr auto kTables = tables_for(std::make_index_sequence<kCells>());
constexpr const auto& kCellAlone = kTables.first;
constexpr const auto& kPeers = kTables.second;

/// Folding lays the three rows of each band over each other, and unfolding copies one row to all.
Bands folded(Bands cells) { return (cells | cells >> 9 | cells >> 18) & 0777; }
Bands unfolded(Bands row) { return row | row << 9 | row << 18; }

/// The next three functions return the whole units that contain any of the cells. For boxes and
/// columns, both the argument and the result are folded.
Bands boxes_with(Bands row) {
  const Bands corners = (row | row >> 1 | row >> 2) & 0111;
  return (corners << 3) - corners;
}
Bands columns_with(Bands row) {
  return row | __builtin_shufflevector(row, row, 1, 2, 0, 3) |
         __builtin_shufflevector(row, row, 2, 0, 1, 3);
}
Bands rows_with(Bands cells) {
  // The addition carries into a row's last bit if any of its first eight bits is set.
  constexpr std::uint32_t kFirstEight = 0377377377;
  const Bands ends = (((cells & kFirstEight) + kFirstEight) | cells) & ~kFirstEight;
  return (ends << 1) - (ends >> 8);
}

}  // namespace

SinglesBoard::SinglesBoard(const CandidateGrid& puzzle, const Grid& solution)
    : solution_(&solution), allows_swaps_(!has_pencil_marks(puzzle)) {
  Bands givens{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    true_[solution[cell] - 1U] |= kCellAlone[cell];
    givens |= kCellAlone[cell] & (0U - std::uint32_t{size_of(puzzle[cell]) == 1});
  }
  for (DigitIndex digit = 0; digit < kSide; ++digit) false_[digit] = ~true_[digit];
  for (Cell cell = 0; cell < kCells && !allows_swaps_; ++cell) {
    for (const DigitIndex digit : Bits(without(kAllDigits, puzzle[cell])))
      false_[digit] &= ~kCellAlone[cell];
  }
  fill(givens);
}

Bands SinglesBoard::singles_in_boxes() const {
  Bands found{};
  for (DigitIndex digit = 0; digit < kSide; ++digit)
    found |= true_[digit] & ~unfolded(boxes_with(folded(false_[digit] & open_)));
  return found;
}

Bands SinglesBoard::hidden_singles() const {
  Bands found{};
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    const Bands competitors = false_[digit] & open_;
    const Bands row = folded(competitors);
    found |=
        true_[digit] & ~(unfolded(boxes_with(row) & columns_with(row)) & rows_with(competitors));
  }
  return found;
}

Bands SinglesBoard::naked_singles() const {
  Bands contested{};
  for (const Bands cells : false_) contested |= cells;
  return ~contested;
}

/// Returns the last open cells of rows and columns. That of a box is a single in its box anyway.
Bands SinglesBoard::last_cells() const {
  Cells found;
  for (Unit line = 0; line < kFirstBox; ++line) {
    const Cells open = cells_of(open_) & kInUnit[line];
    if (open.has_one()) found |= open;
  }
  return bands_of(found);
}

bool SinglesBoard::fill(Bands cells) {
  const Cells fresh = cells_of(cells & open_);
  for (const Cell cell : fresh) false_[(*solution_)[cell] - 1U] &= ~kPeers[cell];
  open_ &= ~cells;
  return fresh.any();
}

Rating SinglesBoard::fill_in(Rating reached) {
  if (reached.score < kHiddenSingleInLine.score) {
    while (fill(singles_in_boxes()) || fill(last_cells())) reached = kHiddenSingleInBox;
    if (fill(hidden_singles())) reached = kHiddenSingleInLine;
  }
  const bool takes_naked = reached.score >= kNakedSingle.score;
  while (fill(takes_naked ? hidden_singles() | naked_singles() : hidden_singles())) continue;
  return reached;
}

void SinglesBoard::apply(const Effect& effect) {
  Cells placed;
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    false_[digit] &= ~bands_of(effect.removed[digit]);
    placed |= effect.placed[digit];
  }
  fill(bands_of(placed));
}

Position SinglesBoard::position() const {
  CandidateSet candidates;
  for (DigitIndex digit = 0; digit < kSide; ++digit)
    candidates[digit] = cells_of((true_[digit] | false_[digit]) & open_);
  return {candidates, allows_swaps_};
}

}  // namespace sudoku::logic
