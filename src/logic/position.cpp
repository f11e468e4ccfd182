#include "logic/position.hpp"

namespace sudoku::logic {
namespace {

struct Seat {
  std::uint8_t unit;
  DigitSet place;
};
constexpr auto kSeatsOfCell = [] {
  std::array<std::array<Seat, 3>, kCells> seats{};
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (std::size_t place = 0; place < kSide; ++place) {
      seats[kCellsOfUnit[unit][place]][unit / kSide] = {static_cast<std::uint8_t>(unit),
                                                        bit(place)};
    }
  }
  return seats;
}();

}  // namespace

Position::Position(const Candidates& puzzle) : allows_swaps_(!has_pencil_marks(puzzle)) {
  missing_.fill(kAllDigits);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (!is_single(puzzle[cell])) continue;
    for (const Seat seat : kSeatsOfCell[cell]) {
      missing_[seat.unit] = without(missing_[seat.unit], puzzle[cell]);
    }
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (is_single(puzzle[cell])) continue;
    open_ |= Cells::of(cell);
    const auto [row, column, box] = units_of(cell);
    candidates_[cell] = puzzle[cell] & missing_[row] & missing_[column] & missing_[box];
    cells_with_[size_of(candidates_[cell])] |= Cells::of(cell);
    for (const DigitIndex digit : Bits(candidates_[cell])) {
      cells_for_[digit] |= Cells::of(cell);
      for (const Seat seat : kSeatsOfCell[cell]) places_[seat.unit][digit] |= seat.place;
    }
  }
}

void Position::place(Cell cell, DigitIndex digit) {
  for (const DigitIndex other : Bits(candidates_[cell])) remove(cell, other);
  for (const Cell peer : cells_for_[digit] & kSeenBy[cell]) remove(peer, digit);
  for (const Seat seat : kSeatsOfCell[cell]) {
    missing_[seat.unit] = without(missing_[seat.unit], bit(digit));
  }
  open_ -= Cells::of(cell);
}

void Position::remove(Cell cell, DigitIndex digit) {
  cells_with_[size_of(candidates_[cell])] -= Cells::of(cell);
  candidates_[cell] = without(candidates_[cell], bit(digit));
  cells_with_[size_of(candidates_[cell])] |= Cells::of(cell);
  cells_for_[digit] -= Cells::of(cell);
  for (const Seat seat : kSeatsOfCell[cell]) {
    places_[seat.unit][digit] = without(places_[seat.unit][digit], seat.place);
  }
}

}  // namespace sudoku::logic
