// N cells of a unit with N candidates between them (naked), or N digits with N cells (hidden).
// Each is the other kind for the rest of the unit, so only the one that is easier is looked for.
#include "logic/model/techniques.hpp"
#include "logic/phrases.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::logic {
namespace {

template <std::size_t Size>
void find_naked(const Position& position, Rating rating, Findings& findings) {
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
      findings.add(rating, Effect::removing(kInUnit[unit] - cells, digits), [&] {
        return Reason{say("In {}, {} hold only {} between them", unit_name(unit), cell_list(cells),
                          digit_list(digits)),
                      candidates_in(cells, without(kAllDigits, digits))};
      });
    });
  }
}

std::string hidden_reason(Unit unit, DigitSet digits, DigitSet places) {
  return say("In {}, {} can only be in {}", unit_name(unit), digit_list(digits),
             cell_list(cells_at(unit, places)));
}

template <std::size_t Size>
void find_hidden(const Position& position, Rating rating, Findings& findings) {
  for (const Unit unit :
       Bits(LockedSetSieve<Size>::promising_units(position.places(), 2 * Size + 1))) {
    if (size_of(position.missing(unit)) <= 2 * Size) continue;
    for_each_locked_set<Size>(places_of_digits(position, unit), [&](DigitSet digits,
                                                                    DigitSet places) {
      DigitSet held = 0;
      for (const std::size_t place : Bits(places)) {
        held |= position.candidates(kCellsOfUnit[unit][place]);
      }
      if (held == digits) return;
      findings.add(rating, Effect::removing(cells_at(unit, places), without(held, digits)), [&] {
        return Reason{hidden_reason(unit, digits, places),
                      candidates_in(kInUnit[unit] - cells_at(unit, places), digits)};
      });
    });
  }
}

template <std::size_t Size>
void find_direct_hidden(const Position& position, Rating rating, Findings& findings) {
  for (const Unit unit : Bits(LockedSetSieve<Size>::promising_units(position.places(), Size + 2))) {
    for_each_locked_set<Size>(places_of_digits(position, unit), [&](DigitSet digits,
                                                                    DigitSet places) {
      for (DigitIndex digit = 0; digit < kSide; ++digit) {
        const DigitSet left = without(position.places(unit, digit), places);
        if (size_of(left) != 1) continue;
        findings.add(rating, Effect::placing(cells_at(unit, left).first(), digit), [&] {
          return Reason{say("{}, which leaves one place for {}",
                            hidden_reason(unit, digits, places), digit + 1),
                        candidates_in(kInUnit[unit] - cells_at(unit, places), digits | bit(digit))};
        });
      }
    });
  }
}

}  // namespace

void direct_hidden_pair(const Position& position, Findings& findings) {
  find_direct_hidden<2>(position, {20, "direct hidden pair"}, findings);
}
void direct_hidden_triple(const Position& position, Findings& findings) {
  find_direct_hidden<3>(position, {25, "direct hidden triple"}, findings);
}
void naked_pair(const Position& position, Findings& findings) {
  find_naked<2>(position, {30, "naked pair"}, findings);
}
void hidden_pair(const Position& position, Findings& findings) {
  find_hidden<2>(position, {34, "hidden pair"}, findings);
}
void naked_triple(const Position& position, Findings& findings) {
  find_naked<3>(position, {36, "naked triple"}, findings);
}
void hidden_triple(const Position& position, Findings& findings) {
  find_hidden<3>(position, {40, "hidden triple"}, findings);
}
void naked_quad(const Position& position, Findings& findings) {
  find_naked<4>(position, {50, "naked quad"}, findings);
}
void hidden_quad(const Position& position, Findings& findings) {
  find_hidden<4>(position, {54, "hidden quad"}, findings);
}

}  // namespace sudoku::logic
