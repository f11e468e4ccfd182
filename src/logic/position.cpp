#include "logic/position.hpp"

namespace sudoku::logic {
namespace {

struct UnitSeat {
  std::uint8_t unit;
  DigitSet place;
};
constexpr auto kSeatsOfCell = [] {
  std::array<std::array<UnitSeat, 3>, kCells> seats{};
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (std::size_t place = 0; place < kSide; ++place) {
      seats[kCellsOfUnit[unit][place]][unit / kSide] = {static_cast<std::uint8_t>(unit),
                                                        bit(place)};
    }
  }
  return seats;
}();

Options options_of(const Candidates& puzzle) {
  Options options{};
  Options ruled_out{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const bool is_given = is_single(puzzle[cell]);
    for (const DigitIndex digit : Bits(puzzle[cell])) {
      is_given ? ruled_out[digit] |= kSeenBy[cell] : options[digit] |= Cells::of(cell);
    }
  }
  for (DigitIndex digit = 0; digit < kSide; ++digit) options[digit] -= ruled_out[digit];
  return options;
}

}  // namespace

Position::Position(const Candidates& puzzle)
    : Position(options_of(puzzle), !has_pencil_marks(puzzle)) {}

Position::Position(const Options& options, bool allows_swaps)
    : cells_for_(options), allows_swaps_(allows_swaps) {
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    open_ |= options[digit];
    for (const Cell cell : options[digit]) {
      candidates_[cell] |= bit(digit);
      for (const UnitSeat seat : kSeatsOfCell[cell]) places_[seat.unit][digit] |= seat.place;
    }
  }
  for (const Cell cell : open_) {
    cells_with_[size_of(candidates_[cell])] |= Cells::of(cell);
    for (const UnitSeat seat : kSeatsOfCell[cell]) missing_[seat.unit] |= candidates_[cell];
  }
}

void Position::place(Cell cell, DigitIndex digit) {
  for (const DigitIndex other : Bits(candidates_[cell])) remove(cell, other);
  for (const Cell peer : cells_for_[digit] & kSeenBy[cell]) remove(peer, digit);
  for (const UnitSeat seat : kSeatsOfCell[cell]) {
    missing_[seat.unit] = without(missing_[seat.unit], bit(digit));
  }
  open_ -= Cells::of(cell);
}

void Position::remove(Cell cell, DigitIndex digit) {
  cells_with_[size_of(candidates_[cell])] -= Cells::of(cell);
  candidates_[cell] = without(candidates_[cell], bit(digit));
  cells_with_[size_of(candidates_[cell])] |= Cells::of(cell);
  cells_for_[digit] -= Cells::of(cell);
  for (const UnitSeat seat : kSeatsOfCell[cell]) {
    places_[seat.unit][digit] = without(places_[seat.unit][digit], seat.place);
  }
}

}  // namespace sudoku::logic
