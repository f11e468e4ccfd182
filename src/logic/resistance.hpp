#pragma once

#include "core/candidates.hpp"

namespace sudoku::logic {

/// Measures how well a puzzle resists trials, which is a guide to the score of a very hard one and
/// takes a small part of the time. A trial assumes a candidate, fills in singles, and removes the
/// candidate if that ends in a contradiction. `solution` must be the puzzle's only solution.
///
/// A false candidate counts -2 if the first round of trials removes it, 1 if a later round does,
/// and 2 if none does. The sum is about -100 for a puzzle rated 8.5, and 300 for one rated 10.5.
int resistance_to_trials(const Grid& puzzle, const Grid& solution);

}  // namespace sudoku::logic
