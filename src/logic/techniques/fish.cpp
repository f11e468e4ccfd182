// Fish: if N rows have a digit only in N columns, the digit is nowhere else in those columns. The
// same holds with rows and columns exchanged. N is 2 for an X-wing, 3 for a swordfish and 4 for a
// jellyfish.
#include "logic/model/findings.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::logic {
namespace {

template <std::size_t Size>
void find_fish(const Position& position, Findings& findings) {
  // The search expects nine sets for each unit. Here each digit makes two such "units": the even
  // one has its places in the nine rows, and the odd one its places in the nine columns.
  const auto first_line = [](std::size_t index) { return index % 2 * kFirstColumn; };
  const auto places = [&](std::size_t index, std::size_t line) {
    return position.places(first_line(index) + line, index / 2);
  };
  std::uint32_t indices = 0;
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    // If the digit is open in too few lines, its other lines form a smaller fish with the same
    // effect.
    DigitSet open_columns = 0;
    for (Unit row = 0; row < kSide; ++row) open_columns |= position.places(row, digit);
    indices |= 3 * std::uint32_t{size_of(open_columns) >= 2 * Size} << 2 * digit;
  }
  const auto report = [&](std::size_t index, DigitSet lines, DigitSet crossing) {
    const DigitIndex digit = index / 2;
    const Fish fish{digit, {first_line(index), lines}, {first_line(index + 1), crossing}};
    const Cells excluded = fish.cover.cells() - fish.base.cells();
    if (!(excluded & position.cells_for(digit)).any()) return;
    findings.add(Effect::removing(excluded, bit(digit)), [&] {
      return Argument{fish, candidates_in(fish.base.cells() - fish.cover.cells(), bit(digit))};
    });
  };
  for_each_locked_set_in<Size>(indices, places, report);
}

}  // namespace

void x_wing(const Position& position, Findings& findings) { find_fish<2>(position, findings); }
void swordfish(const Position& position, Findings& findings) { find_fish<3>(position, findings); }
void jellyfish(const Position& position, Findings& findings) { find_fish<4>(position, findings); }

}  // namespace sudoku::logic
