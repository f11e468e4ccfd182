#pragma once

#include <span>

#include "engine/lane_stacks.hpp"
#include "engine/outcome.hpp"

namespace sudoku::engine {

/// The ordinary path: a puzzle in each lane. A lane takes the next puzzle as soon as it is done,
/// and its neighbours change only how many guesses it takes.
///
/// Fills an outcome for each puzzle, which is a `Grid`, `CandidateGrid` or a `Trial`. It leaves
/// those that outrun the budget unfinished.
template <class Puzzle>
void search_batch(LaneStacks& lanes, std::span<const Puzzle> puzzles, Goal goal,
                  std::span<Outcome> outcomes);

}  // namespace sudoku::engine
