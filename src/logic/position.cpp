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

Position::Position(const Candidates& puzzle)
    : allows_swaps_(candidates_of(givens_of(puzzle)) == puzzle) {
  std::array<DigitSet, kUnits> given{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (!is_single(puzzle[cell])) continue;
    for (const Seat seat : kSeatsOfCell[cell]) given[seat.unit] |= puzzle[cell];
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (is_single(puzzle[cell])) continue;
    open_ |= Cells::of(cell);
    const auto [row, column, box] = units_of(cell);
    candidates_[cell] = without(puzzle[cell], given[row] | given[column] | given[box]);
    for (const DigitIndex digit : Bits(candidates_[cell])) {
      cells_for_[digit] |= Cells::of(cell);
      for (const Seat seat : kSeatsOfCell[cell]) places_[seat.unit][digit] |= seat.place;
    }
  }
}

Cells Position::cells_with(std::size_t candidates) const {
  Cells cells;
  for (const Cell cell : open_)
    cells |= size_of(candidates_[cell]) == candidates ? Cells::of(cell) : Cells();
  return cells;
}

void Position::place(Cell cell, DigitIndex digit) {
  for (const DigitIndex other : Bits(candidates_[cell])) remove(cell, other);
  for (const Cell peer : cells_for_[digit] & kSeenBy[cell]) remove(peer, digit);
  open_ -= Cells::of(cell);
}

void Position::remove(Cell cell, DigitIndex digit) {
  candidates_[cell] = without(candidates_[cell], bit(digit));
  cells_for_[digit] -= Cells::of(cell);
  for (const Seat seat : kSeatsOfCell[cell]) {
    places_[seat.unit][digit] = without(places_[seat.unit][digit], seat.place);
  }
}

}  // namespace sudoku::logic
