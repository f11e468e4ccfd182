// A naked subset is N cells of a unit with only N candidates between them, and a hidden subset is N
// digits with only N cells. The rest of the unit is always a subset of the other kind, so only the
// smaller of the two is looked for. A direct subset is a hidden one that leaves a single at once.
#include "logic/model/findings.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::logic {
namespace {

template <std::size_t Size>
void find_naked(const Position& position, Findings& findings) {
  SetTable candidates{};
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (std::size_t i = 0; i < kSide; ++i)
      candidates[i][unit] = position.candidates(kCellsOfUnit[unit][i]);
  }
  for (const Unit unit : Bits(LockedSetSieve<Size>::promising_units(candidates))) {
    if (size_of(position.missing(unit)) < 2 * Size) continue;
    NineSets sets;
    for (std::size_t i = 0; i < kSide; ++i) sets[i] = candidates[i][unit];
    for_each_locked_set<Size>(sets, [&](DigitSet places, DigitSet digits) {
      DigitSet reach = 0;
      for (const DigitIndex digit : Bits(digits)) reach |= position.places(unit, digit);
      if (reach == places) return;
      const Cells cells = cells_at(unit, places);
      findings.add(Effect::removing(kInUnit[unit] - cells, digits), [&] {
        return Argument{NakedSubset{unit, cells, digits},
                        candidates_in(cells, without(kAllDigits, digits))};
      });
    });
  }
}

template <std::size_t Size>
void find_hidden(const Position& position, Findings& findings) {
  for (const Unit unit :
       Bits(LockedSetSieve<Size>::promising_units(position.places(), 2 * Size + 1))) {
    if (size_of(position.missing(unit)) <= 2 * Size) continue;
    for_each_locked_set<Size>(
        places_of_digits(position, unit), [&](DigitSet digits, DigitSet places) {
          DigitSet held = 0;
          for (const std::size_t place : Bits(places)) {
            held |= position.candidates(kCellsOfUnit[unit][place]);
          }
          if (held == digits) return;
          findings.add(Effect::removing(cells_at(unit, places), without(held, digits)), [&] {
            return Argument{HiddenSubset{unit, cells_at(unit, places), digits},
                            candidates_in(kInUnit[unit] - cells_at(unit, places), digits)};
          });
        });
  }
}

template <std::size_t Size>
void find_direct_hidden(const Position& position, Findings& findings) {
  for (const Unit unit : Bits(LockedSetSieve<Size>::promising_units(position.places(), Size + 2))) {
    for_each_locked_set<Size>(
        places_of_digits(position, unit), [&](DigitSet digits, DigitSet places) {
          for (DigitIndex digit = 0; digit < kSide; ++digit) {
            const DigitSet left = without(position.places(unit, digit), places);
            if (size_of(left) != 1) continue;
            findings.add(Effect::placing(cells_at(unit, left).first(), digit), [&] {
              return Argument{
                  HiddenSubset{unit, cells_at(unit, places), digits, digit},
                  candidates_in(kInUnit[unit] - cells_at(unit, places), digits | bit(digit))};
            });
          }
        });
  }
}

}  // namespace

void direct_hidden_pair(const Position& position, Findings& findings) {
  find_direct_hidden<2>(position, findings);
}
void direct_hidden_triple(const Position& position, Findings& findings) {
  find_direct_hidden<3>(position, findings);
}
void naked_pair(const Position& position, Findings& findings) { find_naked<2>(position, findings); }
void hidden_pair(const Position& position, Findings& findings) {
  find_hidden<2>(position, findings);
}
void naked_triple(const Position& position, Findings& findings) {
  find_naked<3>(position, findings);
}
void hidden_triple(const Position& position, Findings& findings) {
  find_hidden<3>(position, findings);
}
void naked_quad(const Position& position, Findings& findings) { find_naked<4>(position, findings); }
void hidden_quad(const Position& position, Findings& findings) {
  find_hidden<4>(position, findings);
}

}  // namespace sudoku::logic
