// The loops over digits have no branches, so that the compiler turns them into vector code.
#include "logic/singles_board.hpp"

#include "logic/techniques.hpp"

namespace sudoku::logic {
namespace {

using Band = std::uint32_t;
constexpr std::size_t kBandCells = 27;
constexpr Band kWholeBand = (1U << kBandCells) - 1;
constexpr std::array<Band, 3> kRows{0777, 0777 << 9, 0777 << 18};
constexpr std::array<Band, 3> kBoxes{07007007, 070070070, 0700700700};

constexpr Band if_single(Band cells) { return (cells & (cells - 1)) == 0 ? cells : 0; }
/// The cells that are alone in one of three units.
constexpr Band singles_in(const std::array<Band, 3>& units, Band cells) {
  return if_single(cells & units[0]) | if_single(cells & units[1]) | if_single(cells & units[2]);
}
/// Those of three units that have any of the cells.
constexpr Band units_with(const std::array<Band, 3>& units, Band cells) {
  return ((cells & units[0]) != 0 ? units[0] : 0) | ((cells & units[1]) != 0 ? units[1] : 0) |
         ((cells & units[2]) != 0 ? units[2] : 0);
}
/// From the first row's cells to their whole columns.
constexpr Band columns_of(Band row) {
  row &= kRows[0];
  return row | row << 9 | row << 18;
}
constexpr Band columns_with_one(Band top, Band middle, Band bottom) {
  const Band once = top | middle | bottom;
  const Band twice = (top & middle) | (top & bottom) | (middle & bottom);
  const Band several = twice | twice >> 9 | twice >> 18 | (once & (once >> 9 | once >> 18)) |
                       (once >> 9 & once >> 18);
  return columns_of(~several);
}

}  // namespace

SinglesBoard::SinglesBoard(const Candidates& puzzle) : allows_swaps_(!has_pencil_marks(puzzle)) {
  Sheet givens{};
  for (std::size_t band = 0; band < 3; ++band) {
    open_[band] = kWholeBand;
    std::fill_n(cells_[band].begin(), kSide, kWholeBand);
    for (std::size_t place = 0; place < kBandCells; ++place) {
      const DigitSet digits = puzzle[band * kBandCells + place];
      givens[band][*Bits(digits)] |= Band{size_of(digits) == 1} << place;
      if (allows_swaps_) continue;
      for (const DigitIndex digit : Bits(without(kAllDigits, digits)))
        cells_[band][digit] &= ~(1U << place);
    }
  }
  place(givens);
}

void SinglesBoard::add_singles_in_boxes(Sheet& found) const {
  for (std::size_t band = 0; band < 3; ++band) {
    for (std::size_t digit = 0; digit < Layers().size(); ++digit)
      found[band][digit] |= singles_in(kBoxes, cells_[band][digit]);
  }
}

void SinglesBoard::add_singles_in_lines(Sheet& found) const {
  Layers columns;
  for (std::size_t digit = 0; digit < columns.size(); ++digit) {
    columns[digit] = columns_with_one(cells_[0][digit], cells_[1][digit], cells_[2][digit]);
  }
  for (std::size_t band = 0; band < 3; ++band) {
    for (std::size_t digit = 0; digit < columns.size(); ++digit) {
      found[band][digit] |=
          singles_in(kRows, cells_[band][digit]) | (cells_[band][digit] & columns[digit]);
    }
  }
}

void SinglesBoard::add_naked_singles(Sheet& found) const {
  for (std::size_t band = 0; band < 3; ++band) {
    Band once = 0;
    Band twice = 0;
    for (std::size_t digit = 0; digit < kSide; ++digit) {
      twice |= once & cells_[band][digit];
      once |= cells_[band][digit];
    }
    for (std::size_t digit = 0; digit < Layers().size(); ++digit)
      found[band][digit] |= cells_[band][digit] & ~twice;
  }
}

void SinglesBoard::add_last_cells(Sheet& found) const {
  const Band columns = columns_with_one(open_[0], open_[1], open_[2]);
  for (std::size_t band = 0; band < 3; ++band) {
    const Band last = singles_in(kRows, open_[band]) | columns;
    for (std::size_t digit = 0; digit < Layers().size(); ++digit)
      found[band][digit] |= cells_[band][digit] & last;
  }
}

bool SinglesBoard::place(const Sheet& found) {
  Layers columns;
  for (std::size_t digit = 0; digit < columns.size(); ++digit) {
    const Band all = found[0][digit] | found[1][digit] | found[2][digit];
    columns[digit] = columns_of(all | all >> 9 | all >> 18);
  }
  Band any = 0;
  for (std::size_t band = 0; band < 3; ++band) {
    Band filled = 0;
    for (const Band cells : found[band]) filled |= cells;
    for (std::size_t digit = 0; digit < columns.size(); ++digit) {
      const Band cells = found[band][digit];
      cells_[band][digit] &=
          ~(filled | columns[digit] | units_with(kRows, cells) | units_with(kBoxes, cells));
    }
    open_[band] &= ~filled;
    any |= filled;
  }
  return any != 0;
}

Rating SinglesBoard::fill_in(Rating reached) {
  while (!is_full()) {
    Sheet found{};
    add_singles_in_boxes(found);
    if (reached.score < kHiddenSingleInLine.score) {
      add_last_cells(found);
      if (place(found)) {
        reached = kHiddenSingleInBox;
        continue;
      }
    }
    add_singles_in_lines(found);
    if (reached.score >= kNakedSingle.score) add_naked_singles(found);
    if (!place(found)) break;
    if (reached.score < kHiddenSingleInLine.score) reached = kHiddenSingleInLine;
  }
  return reached;
}

void SinglesBoard::apply(const Effect& effect) {
  Sheet placed{};
  for (std::size_t band = 0; band < 3; ++band) {
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      cells_[band][digit] &= ~effect.removed[digit].band(band);
      placed[band][digit] = effect.placed[digit].band(band);
    }
  }
  place(placed);
}

Position SinglesBoard::position() const {
  Options options;
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    options[digit] = Cells::of_bands(cells_[0][digit], cells_[1][digit], cells_[2][digit]);
  }
  return {options, allows_swaps_};
}

}  // namespace sudoku::logic
