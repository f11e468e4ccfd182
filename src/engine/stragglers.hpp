#pragma once

#include "engine/lane_stacks.hpp"
#include "engine/outcome.hpp"
#include "engine/solution_queue.hpp"

namespace sudoku::engine {

/// Carries on the searches of the active lanes, with the idle lanes' help, until each is complete,
/// has `goal.limit` solutions or has spent the guess budget. Solutions come in no particular order.
void finish_together(LaneStacks& lanes, Marks* marks, PerLane<Outcome*> outcome_in, Goal goal,
                     SolutionQueue& solutions);

}  // namespace sudoku::engine
