#include "logic/model/findings.hpp"

namespace sudoku::logic {

Effect Effect::placing(Cell cell, DigitIndex digit) {
  Effect effect;
  effect.placed[digit] = Cells::of(cell);
  return effect;
}

Effect Effect::removing(Cells cells, DigitSet digits) {
  return {.removed = candidates_in(cells, digits)};
}

CandidateSet candidates_in(Cells cells, DigitSet digits) {
  CandidateSet options{};
  for (const DigitIndex digit : Bits(digits)) options[digit] = cells;
  return options;
}

void apply(const Effect& effect, Position& position) {
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    for (const Cell cell : effect.removed[digit]) position.remove(cell, digit);
    for (const Cell cell : effect.placed[digit]) position.place(cell, digit);
  }
}

/// Cuts `effect` down to what is new, and returns whether anything is.
bool Findings::merge(Rating rating, Effect& effect) {
  Cells changed;
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    changed |= effect.placed[digit] | (effect.removed[digit] &= position_->cells_for(digit));
  }
  if (!changed.any() || !wants(rating.score)) return false;
  if (rating.score != rating_.score) {
    effect_ = {};
    steps_.clear();
  }
  // Of two names for one score, take the same whichever is found first.
  if (rating.score != rating_.score || rating.technique < rating_.technique) rating_ = rating;
  changed = {};
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    changed |= (effect.placed[digit] -= effect_.placed[digit]) |
               (effect.removed[digit] -= effect_.removed[digit]);
    effect_.placed[digit] |= effect.placed[digit];
    effect_.removed[digit] |= effect.removed[digit];
  }
  return changed.any();
}

}  // namespace sudoku::logic
