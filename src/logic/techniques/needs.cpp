#include "logic/techniques/needs.hpp"

namespace sudoku::logic {

Needs::Needs(const Position& position) {
  options_.reserve(4 * kCells);
  needs_.reserve(4 * kCells);
  std::array<std::array<std::uint16_t, kSide>, kCells> index_of;
  std::uint16_t* end = members_.data();
  for (const Cell cell : position.open()) {
    needs_.emplace_back(end, size_of(position.candidates(cell)));
    for (const DigitIndex digit : Bits(position.candidates(cell))) {
      *end++ = index_of[cell][digit] = static_cast<std::uint16_t>(options_.size());
      options_.push_back({cell, digit});
    }
  }
  cell_needs_ = needs_.size();
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (const DigitIndex digit : Bits(position.missing(unit))) {
      const DigitSet places = position.places(unit, digit);
      needs_.emplace_back(end, size_of(places));
      for (const std::size_t place : Bits(places)) {
        *end++ = index_of[kCellsOfUnit[unit][place]][digit];
      }
    }
  }
}

}  // namespace sudoku::logic
