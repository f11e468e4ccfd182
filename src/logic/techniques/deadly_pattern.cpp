#include "logic/techniques/deadly_pattern.hpp"

namespace sudoku::logic {
namespace {

class Deducer {
 public:
  Deducer(const DeadlyPattern& pattern, const Position& position, Findings& findings)
      : pattern_(&pattern), position_(&position), findings_(&findings) {
    for (const Cell cell : pattern.guarded) {
      guardians_ |= pattern.guardians[cell];
      shared_ &= without(position.candidates(cell), pattern.guardians[cell]);
    }
  }

  void deduce() {
    const Cells guarded = pattern_->guarded;
    if (guarded.has_one()) {
      return report(0, Effect::removing(guarded, shared_), Uniqueness::OneCell());
    }
    if (is_single(guardians_)) {
      report(pattern_->surcharge, Effect::removing(seen_by_all(guarded), guardians_),
             Uniqueness::OneDigit{*Bits(guardians_)});
    }
    for (const Unit unit : units_of(guarded.first())) {
      if (!guarded.is_within(kInUnit[unit])) continue;
      if (guarded.has_two()) use_confined_digit(unit);
      if (!is_single(guardians_)) use_subsets(unit);
    }
  }

 private:
  void report(Score surcharge, const Effect& effect, const Uniqueness::Deduction& deduction,
              const CandidateSet& also_relies_on = {}) {
    findings_->add(pattern_->rating.plus(surcharge), effect, [&] {
      Argument argument{Uniqueness{pattern_->cells, pattern_->pair, pattern_->guarded, deduction},
                        also_relies_on};
      for (Cells& cells : argument.premise) cells |= pattern_->cells;
      return argument;
    });
  }

  /// If the unit needs one of the pattern's digits in one of the two guarded cells, the other cell
  /// must take a guardian. So neither can take another digit of the pattern.
  void use_confined_digit(Unit unit) {
    for (const DigitIndex digit : Bits(shared_)) {
      if ((position_->cells_for(digit) & kInUnit[unit]) != pattern_->guarded) continue;
      Effect effect;
      for (const Cell cell : pattern_->guarded) {
        const DigitSet spare =
            without(position_->candidates(cell), pattern_->guardians[cell] | bit(digit));
        for (const DigitIndex other : Bits(spare)) effect.removed[other] |= Cells::of(cell);
      }
      report(pattern_->surcharge, effect, Uniqueness::ConfinedDigit{unit, digit},
             candidates_in(kInUnit[unit], bit(digit)));
    }
  }

  /// The guardians act as one cell, which can be part of a naked subset.
  void use_subsets(Unit unit) {
    const Cells others = (position_->open() & kInUnit[unit]) - pattern_->guarded;
    unsigned other_places = 0;
    for (std::size_t i = 0; i < kSide; ++i) {
      other_places |= unsigned{others.has(kCellsOfUnit[unit][i])} << i;
    }
    for (unsigned some = other_places; some != 0; some = (some - 1) & other_places) {
      const auto places = static_cast<DigitSet>(some);
      DigitSet digits = guardians_;
      for (const std::size_t i : Bits(places)) {
        digits |= position_->candidates(kCellsOfUnit[unit][i]);
      }
      if (size_of(digits) != size_of(places) + 1) continue;
      // A large naked subset is seen more easily as the hidden one that is left over.
      const std::size_t size = std::min(size_of(places), others.size() - size_of(places));
      const Cells partners = cells_at(unit, places);
      report(pattern_->surcharge + static_cast<Score>(size),
             Effect::removing(others - partners, digits), Uniqueness::Subset{digits, partners},
             candidates_in(partners));
    }
  }

  const DeadlyPattern* pattern_;
  const Position* position_;
  Findings* findings_;
  DigitSet guardians_ = 0;
  /// The pattern's digits that all guarded cells have.
  DigitSet shared_ = kAllDigits;
};

}  // namespace

void deduce_from(const DeadlyPattern& pattern, const Position& position, Findings& findings) {
  if (pattern.guarded.any()) Deducer(pattern, position, findings).deduce();
}

}  // namespace sudoku::logic
