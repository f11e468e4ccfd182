// Singles: a cell that has one candidate (naked), or a digit that has one place in a unit (hidden).
#include "logic/model/findings.hpp"

namespace sudoku::logic {
namespace {

void find_hidden_singles(const Position& position, Unit first, Unit end, Findings& findings) {
  for (Unit unit = first; unit < end; ++unit) {
    for (const DigitIndex digit : Bits(position.digits_with_places(unit, 1, 1))) {
      const DigitSet places = position.places(unit, digit);
      findings.add(Effect::placing(cells_at(unit, places).first(), digit), [&] {
        return Argument{HiddenSingle{unit, digit}, candidates_in(kInUnit[unit], bit(digit))};
      });
    }
  }
}

DigitIndex only_candidate(const Position& position, Cell cell) {
  return *Bits(position.candidates(cell));
}

}  // namespace

void last_cell(const Position& position, Findings& findings) {
  for (Unit unit = 0; unit < kUnits; ++unit) {
    if (size_of(position.missing(unit)) != 1) continue;
    const Cells open = position.open() & kInUnit[unit];
    findings.add(Effect::placing(open.first(), only_candidate(position, open.first())),
                 [&] { return Argument{LastCell{unit}, {}}; });
  }
}

void hidden_single_in_box(const Position& position, Findings& findings) {
  find_hidden_singles(position, kFirstBox, kUnits, findings);
}

void hidden_single_in_line(const Position& position, Findings& findings) {
  find_hidden_singles(position, 0, kFirstBox, findings);
}

void naked_single(const Position& position, Findings& findings) {
  for (const Cell cell : position.cells_with(1)) {
    findings.add(Effect::placing(cell, only_candidate(position, cell)),
                 [&] { return Argument{NakedSingle{cell}, candidates_in(Cells::of(cell))}; });
  }
}

}  // namespace sudoku::logic
