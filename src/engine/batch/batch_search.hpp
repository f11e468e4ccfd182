#pragma once

#include <span>
#include <vector>

#include "engine/lane_stacks.hpp"
#include "engine/outcome.hpp"

namespace sudoku::engine {

/// The ordinary path: a puzzle in each lane. A lane takes the next puzzle as soon as it is done,
/// and its neighbours change only how many guesses it takes.
///
/// Fills an outcome for each puzzle, which is a `Grid`, `Candidates` or a `Trial`. Returns the
/// indices of the puzzles that outran the budget: their outcomes say only how far the search came.
template <class Puzzle>
std::vector<std::size_t> search_batch(LaneStacks& lanes, std::span<const Puzzle> puzzles, Goal goal,
                                      std::span<Outcome> outcomes);

}  // namespace sudoku::engine
