// A digit that N lines confine to N crossing lines is nowhere else in those.
#include "logic/phrases.hpp"
#include "logic/techniques.hpp"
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
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    // A fish has a smaller one across the digit's other lines, unless there are enough of those.
    std::size_t open_rows = 0;
    for (Unit row = 0; row < kSide; ++row) {
      open_rows += std::size_t{position.places(row, digit) != 0};
    }
    if (open_rows < 2 * Size) continue;
    for (const Unit first : {Unit{0}, kFirstColumn}) {
      const Unit first_crossing = kFirstColumn - first;
      NineSets sets;
      for (std::size_t line = 0; line < kSide; ++line) {
        sets[line] = position.places(first + line, digit);
      }
      for_each_locked_set<Size>(sets, [&](DigitSet lines, DigitSet crossing) {
        const Cells excluded =
            cells_of_lines(first_crossing, crossing) - cells_of_lines(first, lines);
        if (!(excluded & position.cells_for(digit)).any()) return;
        findings.add(rating, Effect::removing(excluded, bit(digit)), [&] {
          return Reason{
              say("In {}, {} can only be in {}", lines_name(first, lines), digit + 1,
                  lines_name(first_crossing, crossing)),
              options_in(cells_of_lines(first, lines) - cells_of_lines(first_crossing, crossing),
                         bit(digit))};
        });
      });
    }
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
