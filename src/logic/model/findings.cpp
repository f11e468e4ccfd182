#include "logic/model/findings.hpp"

namespace sudoku::logic {

bool Findings::merge(Rating rating, Effect& effect) {
  Round& round = *round_;
  Cells changed;
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    changed |= effect.placed[digit] | (effect.removed[digit] &= position_->cells_for(digit));
  }
  if (!changed.any() || (round.any() && rating.score > round.rating.score)) return false;
  if (rating.score != round.rating.score) {
    round.rating = rating;
    round.effect = {};
    round.steps.clear();
  }
  // Two techniques may give one score. The round's name must not depend on which is found first.
  if (rating.technique != round.rating.technique &&
      rating.technique->name < round.rating.technique->name)
    round.rating = rating;

  changed = {};
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    changed |= (effect.placed[digit] -= round.effect.placed[digit]) |
               (effect.removed[digit] -= round.effect.removed[digit]);
    round.effect.placed[digit] |= effect.placed[digit];
    round.effect.removed[digit] |= effect.removed[digit];
  }
  return changed.any();
}

}  // namespace sudoku::logic
