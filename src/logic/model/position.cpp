#include "logic/model/position.hpp"

#include <cstring>

namespace sudoku::logic {
namespace {

/// One of the three units of a cell, and the bit of the cell's place in it.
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

/// Nine sets that are updated together. The first eight are one vector.
struct RowOfSets {
  using Eight = DigitSet __attribute__((vector_size(16)));
  Eight first;
  DigitSet last;

  /// Adds `flag` to the sets at `places`.
  void add(DigitSet places, DigitSet flag) {
    constexpr Eight kPlaces{1, 2, 4, 8, 16, 32, 64, 128};
    first |= Eight((kPlaces & places) == kPlaces) & flag;
    last |= static_cast<DigitSet>((places >> 8) * flag);
  }
  void copy_to(DigitSet* sets) const {
    std::memcpy(sets, &first, sizeof first);
    sets[8] = last;
  }
};

CandidateSet open_candidates_of(const CandidateGrid& puzzle) {
  CandidateSet candidates{};
  CandidateSet ruled_out{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const bool is_given = is_single(puzzle[cell]);
    for (const DigitIndex digit : Bits(puzzle[cell])) {
      is_given ? ruled_out[digit] |= kSeenBy[cell] : candidates[digit] |= Cells::of(cell);
    }
  }
  for (DigitIndex digit = 0; digit < kSide; ++digit) candidates[digit] -= ruled_out[digit];
  return candidates;
}

}  // namespace

Position::Position(const CandidateGrid& puzzle)
    : Position(open_candidates_of(puzzle), !has_pencil_marks(puzzle)) {}

Position::Position(const CandidateSet& candidates, bool allows_swaps)
    : cells_for_(candidates), allows_swaps_(allows_swaps) {
  std::array<RowOfSets, kSide> rows{};
  // `at_least[n]` collects the cells with n or more candidates.
  std::array<Cells, kSide + 2> at_least{};
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    UnitSets& places = places_[digit];
    RowOfSets columns{};
    for (std::size_t band = 0; band < 3; ++band) {
      const std::uint32_t cells = candidates[digit].band(band);
      for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t row = 3 * band + i;
        places[row] = cells >> kSide * i & kAllDigits;
        const std::uint32_t box = cells >> 3 * i & 07007007;
        places[kFirstBox + row] = (box | box >> 6 | box >> 12) & kAllDigits;
        columns.add(places[row], bit(row));
        rows[row].add(places[row], bit(digit));
      }
    }
    columns.copy_to(&places[kFirstColumn]);
    for (std::size_t size = digit + 1; size > 1; --size)
      at_least[size] |= at_least[size - 1] & candidates[digit];
    at_least[1] |= candidates[digit];
  }
  open_ = at_least[1];
  for (std::size_t i = 0; i < kSide; ++i) {
    rows[i].copy_to(&candidates_[kSide * i]);
    cells_with_[i + 1] = at_least[i + 1] - at_least[i + 2];
    for (Unit unit = 0; unit < missing_.size(); ++unit)
      missing_[unit] |= places_[i][unit] != 0 ? bit(i) : DigitSet{0};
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
    places_[digit][seat.unit] = without(places_[digit][seat.unit], seat.place);
  }
}

}  // namespace sudoku::logic
