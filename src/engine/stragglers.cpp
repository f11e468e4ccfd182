#include "engine/stragglers.hpp"

#include "core/bits.hpp"

namespace sudoku::engine {
namespace {

void share_out(LaneStacks& lanes, Marks* marks, PerLane<Outcome*>& outcome_in) {
  for (const std::size_t busy : Bits(lanes.active())) {
    if (~lanes.active() == 0) return;
    if (lanes.untried(busy) == 0) continue;
    const std::size_t idle = *Bits(~lanes.active());
    lanes.start(idle, lanes.take_shallowest(busy));
    outcome_in[idle] = outcome_in[busy];
    if (marks == nullptr) continue;
    for (PerLane<DigitSet>& cell : marks->cells) cell[idle] = cell[busy];
  }
}

}  // namespace

void finish_together(LaneStacks& lanes, Marks* marks, PerLane<Outcome*> outcome_in, Goal goal,
                     SolutionQueue& solutions) {
  while (lanes.active() != 0) {
    share_out(lanes, marks, outcome_in);
    const Verdicts& verdicts = lanes.advance(marks);
    for (const std::size_t lane : Bits(verdicts.solved)) {
      Outcome& outcome = *outcome_in[lane];
      if (outcome.count < goal.keep) {
        solutions.add(lanes.nodes().get(lane), outcome.solutions[outcome.count]);
      }
      if (outcome.count < goal.limit) ++outcome.count;
    }
    for (const std::size_t lane : Bits(verdicts.solved | verdicts.dead)) {
      if (!lanes.backtrack(lane)) lanes.stop(lane);
    }
    for (const std::size_t lane : Bits(verdicts.stalled)) {
      lanes.guess(lane);
      ++outcome_in[lane]->guesses;
    }
    for (const std::size_t lane : Bits(lanes.active())) {
      const Outcome& outcome = *outcome_in[lane];
      if (outcome.count >= goal.limit || outcome.guesses >= kGuessBudget) lanes.stop(lane);
    }
  }
}

}  // namespace sudoku::engine
