// A pivot with candidates XY or XYZ sees two pincers, XZ and YZ. One of the three is Z.
#include "logic/phrases.hpp"
#include "logic/techniques.hpp"

namespace sudoku::logic {
namespace {

void find_wings(const Position& position, std::size_t pivot_size, Rating rating,
                Findings& findings) {
  const Cells pairs = position.cells_with(2);
  for (const Cell pivot : position.cells_with(pivot_size)) {
    // A pincer shares all but one of the pivot's candidates.
    Cells once;
    Cells twice;
    for (const DigitIndex digit : Bits(position.candidates(pivot))) {
      twice |= once & position.cells_for(digit);
      once |= position.cells_for(digit);
    }
    for (Cells pincers = pairs & kSeenBy[pivot] & (pivot_size == 2 ? once - twice : twice);
         pincers.any(); ++pincers) {
      const Cell one = pincers.first();
      for (const Cell other : pincers.rest()) {
        const DigitSet z = position.candidates(one) & position.candidates(other);
        const DigitSet xy = position.candidates(one) ^ position.candidates(other);
        if (size_of(z) != 1 || position.candidates(pivot) != (pivot_size == 2 ? xy : xy | z))
          continue;
        const Cells holders =
            Cells::of(one) | Cells::of(other) | (pivot_size == 2 ? Cells() : Cells::of(pivot));
        if (!(seen_by_all(holders) & position.cells_for(*Bits(z))).any()) continue;
        findings.add(rating, Effect::removing(seen_by_all(holders), z), [&] {
          return say("Whether {} is {}, {} is {}", cell_name(pivot),
                     digit_list(position.candidates(pivot), "or"), cell_list(holders, "or"),
                     digits_name(z));
        });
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
