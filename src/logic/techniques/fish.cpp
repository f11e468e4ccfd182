// Fish: if N rows have a digit only in N columns, the digit is nowhere else in those columns. The
// same holds with rows and columns exchanged. N is 2 for an X-wing, 3 for a swordfish and 4 for a
// jellyfish.
#include "logic/model/findings.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::logic {
namespace {

template <std::size_t Size>
void find_fish(const Position& position, Findings& findings) {
  // The sieve expects nine sets for each unit. Here its "units" are the nine rows of each digit,
  // and the nine columns of each digit.
  SetTable table{};
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    for (Unit line = 0; line < kFirstBox; ++line)
      table[line % kSide][2 * digit + line / kSide] = position.places(line, digit);
  }
  for (const std::size_t index :
       Bits(LockedSetSieve<Size>::promising_units(table, 2 * Size, 2 * kSide))) {
    const DigitIndex digit = index / 2;
    const Unit first = index % 2 * kFirstColumn;
    const Unit first_crossing = kFirstColumn - first;
    NineSets sets;
    for (std::size_t line = 0; line < kSide; ++line) sets[line] = table[line][index];
    // If the digit is open in too few lines, its other lines form a smaller fish with the same
    // effect.
    if (std::ranges::count(sets, 0) > std::ptrdiff_t{kSide - 2 * Size}) continue;
    for_each_locked_set<Size>(sets, [&](DigitSet lines, DigitSet crossing) {
      const Fish fish{digit, {first, lines}, {first_crossing, crossing}};
      const Cells excluded = fish.cover.cells() - fish.base.cells();
      if (!(excluded & position.cells_for(digit)).any()) return;
      findings.add(Effect::removing(excluded, bit(digit)), [&] {
        return Argument{fish, candidates_in(fish.base.cells() - fish.cover.cells(), bit(digit))};
      });
    });
  }
}

}  // namespace

void x_wing(const Position& position, Findings& findings) { find_fish<2>(position, findings); }
void swordfish(const Position& position, Findings& findings) { find_fish<3>(position, findings); }
void jellyfish(const Position& position, Findings& findings) { find_fish<4>(position, findings); }

}  // namespace sudoku::logic
