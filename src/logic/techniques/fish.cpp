// A digit that N lines confine to N crossing lines is nowhere else in those.
#include "logic/model/techniques.hpp"
#include "logic/phrases.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::logic {
namespace {

Cells cells_of_lines(Unit first, DigitSet lines) {
  Cells cells;
  for (const std::size_t line : Bits(lines)) cells |= kInUnit[first + line];
  return cells;
}

std::string lines_name(Unit first, DigitSet lines) {
  return (first == kFirstColumn ? "columns " : "rows ") + digit_list(lines);
}

template <std::size_t Size>
void find_fish(const Position& position, Rating rating, Findings& findings) {
  // A digit's rows, and then its columns, take the part of a unit.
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
    // A fish has a smaller one across the digit's other lines, unless there are enough of those.
    if (std::ranges::count(sets, 0) > std::ptrdiff_t{kSide - 2 * Size}) continue;
    for_each_locked_set<Size>(sets, [&](DigitSet lines, DigitSet crossing) {
      const Cells excluded =
          cells_of_lines(first_crossing, crossing) - cells_of_lines(first, lines);
      if (!(excluded & position.cells_for(digit)).any()) return;
      findings.add(rating, Effect::removing(excluded, bit(digit)), [&] {
        return Reason{
            say("In {}, {} can only be in {}", lines_name(first, lines), digit + 1,
                lines_name(first_crossing, crossing)),
            candidates_in(cells_of_lines(first, lines) - cells_of_lines(first_crossing, crossing),
                          bit(digit))};
      });
    });
  }
}

}  // namespace

void x_wing(const Position& position, Findings& findings) {
  find_fish<2>(position, {32, "X-wing"}, findings);
}
void swordfish(const Position& position, Findings& findings) {
  find_fish<3>(position, {38, "swordfish"}, findings);
}
void jellyfish(const Position& position, Findings& findings) {
  find_fish<4>(position, {52, "jellyfish"}, findings);
}

}  // namespace sudoku::logic
