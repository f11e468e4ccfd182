// A pivot with candidates XY or XYZ sees two pincers, XZ and YZ. One of the three is Z.
#include "logic/model/techniques.hpp"
#include "logic/phrases.hpp"

namespace sudoku::logic {
namespace {

/// The pivot's peers with two candidates, of which it has all but one.
Cells pincers_of(const Position& position, Cell pivot) {
  Cells once;
  Cells twice;
  for (const DigitIndex digit : Bits(position.candidates(pivot))) {
    twice |= once & position.cells_for(digit);
    once |= position.cells_for(digit);
  }
  return position.cells_with(2) & kSeenBy[pivot] &
         (size_of(position.candidates(pivot)) == 2 ? once - twice : twice);
}

void try_wing(const Position& position, Cell pivot, Cell one, Cell other, Rating rating,
              Findings& findings) {
  const DigitSet z = position.candidates(one) & position.candidates(other);
  const DigitSet xy = position.candidates(one) ^ position.candidates(other);
  if (size_of(z) != 1 || without(position.candidates(pivot), z) != xy) return;
  const Cells holders =
      (Cells::of(pivot) | Cells::of(one) | Cells::of(other)) & position.cells_for(*Bits(z));
  if (!(seen_by_all(holders) & position.cells_for(*Bits(z))).any()) return;
  findings.add(rating, Effect::removing(seen_by_all(holders), z), [&] {
    return Reason{
        say("Whether {} is {}, {} is {}", cell_name(pivot),
            digit_list(position.candidates(pivot), "or"), cell_list(holders, "or"), digits_name(z)),
        candidates_in(Cells::of(pivot) | Cells::of(one) | Cells::of(other))};
  });
}

void find_wings(const Position& position, std::size_t pivot_size, Rating rating,
                Findings& findings) {
  for (const Cell pivot : position.cells_with(pivot_size)) {
    for (Cells pincers = pincers_of(position, pivot); pincers.any(); ++pincers) {
      for (const Cell other : pincers.rest()) {
        try_wing(position, pivot, pincers.first(), other, rating, findings);
      }
    }
  }
}

}  // namespace

void xy_wing(const Position& position, Findings& findings) {
  find_wings(position, 2, {42, "XY-wing"}, findings);
}
void xyz_wing(const Position& position, Findings& findings) {
  find_wings(position, 3, {44, "XYZ-wing"}, findings);
}

}  // namespace sudoku::logic
