// A naked subset is N cells of a unit with only N candidates between them, and a hidden subset is N
// digits with only N cells. The rest of the unit is always a subset of the other kind, so only the
// smaller of the two is looked for. A direct subset is a hidden one that leaves a single at once.
#include "logic/model/findings.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::logic {
namespace {

/// Returns a bit for each unit with at least this many open cells.
std::uint32_t units_with_open_cells(const Position& position, std::size_t fewest) {
  std::uint32_t units = 0;
  for (Unit unit = 0; unit < kUnits; ++unit)
    units |= std::uint32_t{size_of(position.missing(unit)) >= fewest} << unit;
  return units;
}

/// Calls `visit(unit, digits, places)` for the hidden subsets in units with `fewest` or more open
/// cells.
template <std::size_t Size, class Visit>
void for_each_hidden_subset(const Position& position, std::size_t fewest, const Visit& visit) {
  const auto places = [&](Unit unit, DigitIndex digit) { return position.places(unit, digit); };
  for_each_locked_set_in<Size>(units_with_open_cells(position, fewest), places, visit);
}

template <std::size_t Size>
void find_naked(const Position& position, Findings& findings) {
  const auto candidates = [&](Unit unit, std::size_t place) {
    return position.candidates(kCellsOfUnit[unit][place]);
  };
  const auto report = [&](Unit unit, DigitSet places, DigitSet digits) {
    DigitSet reach = 0;
    for (const DigitIndex digit : Bits(digits)) reach |= position.places(unit, digit);
    if (reach == places) return;
    const Cells cells = cells_at(unit, places);
    findings.add(Effect::removing(kInUnit[unit] - cells, digits), [&] {
      return Argument{NakedSubset{unit, cells, digits},
                      candidates_in(cells, without(kAllDigits, digits))};
    });
  };
  for_each_locked_set_in<Size>(units_with_open_cells(position, 2 * Size), candidates, report);
}

template <std::size_t Size>
void find_hidden(const Position& position, Findings& findings) {
  const auto report = [&](Unit unit, DigitSet digits, DigitSet places) {
    DigitSet held = 0;
    for (const std::size_t place : Bits(places))
      held |= position.candidates(kCellsOfUnit[unit][place]);
    if (held == digits) return;
    findings.add(Effect::removing(cells_at(unit, places), without(held, digits)), [&] {
      return Argument{HiddenSubset{unit, cells_at(unit, places), digits},
                      candidates_in(kInUnit[unit] - cells_at(unit, places), digits)};
    });
  };
  for_each_hidden_subset<Size>(position, 2 * Size + 1, report);
}

template <std::size_t Size>
void find_direct_hidden(const Position& position, Findings& findings) {
  const auto report = [&](Unit unit, DigitSet digits, DigitSet places) {
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      const DigitSet left = without(position.places(unit, digit), places);
      if (size_of(left) != 1) continue;
      findings.add(Effect::placing(cells_at(unit, left).first(), digit), [&] {
        return Argument{HiddenSubset{unit, cells_at(unit, places), digits, digit},
                        candidates_in(kInUnit[unit] - cells_at(unit, places), digits | bit(digit))};
      });
    }
  };
  // With one more open cell than the subset has, that cell is a naked single. Sudoku Explainer
  // tries those after direct pairs, but before direct triples.
  for_each_hidden_subset<Size>(position, Size == 2 ? 3 : Size + 2, report);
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
