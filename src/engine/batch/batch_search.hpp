#pragma once

#include "engine/lane_stacks.hpp"

namespace sudoku::engine {

/// Searches many puzzles, with one in each lane. A lane takes the next puzzle as soon as it is
/// done. A puzzle's neighbours can change how many guesses it takes, but not what is found.
///
/// `Puzzles` is `GridRows`, or a span of `CandidateGrid` or of `Trial`, and may not be empty. A
/// puzzle that needs more than `kGuessBudget` guesses is left unfinished. Returns the number of
/// guesses made.
template <class Puzzles>
std::uint64_t search_batch(LaneStacks& lanes, Puzzles puzzles, Goal goal, Results results);

}  // namespace sudoku::engine
