// A cell with one candidate, or a digit with one cell in a unit.
#include "logic/model/techniques.hpp"
#include "logic/phrases.hpp"

namespace sudoku::logic {
namespace {

void find_hidden_singles(const Position& position, Unit first, Unit end, Rating rating,
                         Findings& findings) {
  for (Unit unit = first; unit < end; ++unit) {
    for (const DigitIndex digit : Bits(position.digits_with_places(unit, 1, 1))) {
      const DigitSet places = position.places(unit, digit);
      findings.add(rating, Effect::placing(cells_at(unit, places).first(), digit), [&] {
        return Reason{say("There is only one place for {} in {}", digit + 1, unit_name(unit)),
                      candidates_in(kInUnit[unit], bit(digit))};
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
    findings.add({10, "last cell"},
                 Effect::placing(open.first(), only_candidate(position, open.first())),
                 [&] { return Reason{say("Only one cell of {} is open", unit_name(unit)), {}}; });
  }
}

void hidden_single_in_box(const Position& position, Findings& findings) {
  find_hidden_singles(position, kFirstBox, kUnits, kHiddenSingleInBox, findings);
}

void hidden_single_in_line(const Position& position, Findings& findings) {
  find_hidden_singles(position, 0, kFirstBox, kHiddenSingleInLine, findings);
}

void naked_single(const Position& position, Findings& findings) {
  for (const Cell cell : position.cells_with(1)) {
    findings.add(kNakedSingle, Effect::placing(cell, only_candidate(position, cell)), [&] {
      return Reason{say("Every other digit is ruled out of {}", cell_name(cell)),
                    candidates_in(Cells::of(cell))};
    });
  }
}

}  // namespace sudoku::logic
