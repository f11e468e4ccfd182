#include "engine/batch_search.hpp"

#include "core/bits.hpp"

namespace sudoku::engine {
namespace {

/// The outcome that each lane works on.
using LaneOutcomes = std::array<Outcome*, kLanes>;

/// Returns the lanes that have reached the limit.
LaneMask record_solutions(const LaneStacks& lanes, LaneMask solved, Goal goal,
                          const LaneOutcomes& outcomes) {
  LaneMask at_limit = 0;
  for (const std::size_t lane : Bits(solved)) {
    Outcome& outcome = *outcomes[lane];
    if (outcome.count < goal.keep) {
      lanes.kernel().store_solution(lanes.top(lane), outcome.solutions[outcome.count]);
    }
    at_limit |= LaneMask{++outcome.count == goal.limit} << lane;
  }
  return at_limit;
}

/// Returns the lanes that had nothing to go back to.
LaneMask backtrack(LaneStacks& lanes, LaneMask ended) {
  LaneMask exhausted = 0;
  for (const std::size_t lane : Bits(ended)) exhausted |= LaneMask{!lanes.backtrack(lane)} << lane;
  return exhausted;
}

/// Returns the lanes that have spent their budget.
LaneMask guess(LaneStacks& lanes, LaneMask stalled, const LaneOutcomes& outcomes) {
  LaneMask over_budget = 0;
  for (const std::size_t lane : Bits(stalled)) {
    lanes.guess(lane);
    over_budget |= LaneMask{++outcomes[lane]->guesses == kGuessBudget} << lane;
  }
  return over_budget;
}

}  // namespace

template <class Puzzle>
std::vector<std::size_t> search_batch(LaneStacks& lanes, std::span<const Puzzle> puzzles, Goal goal,
                                      std::span<Outcome> outcomes) {
  std::vector<std::size_t> unfinished;
  LaneOutcomes in_lane{};
  std::size_t next = 0;
  LaneMask free = ~LaneMask{0};
  while (true) {
    for (const std::size_t lane : Bits(free)) {
      if (next == puzzles.size()) {
        lanes.stop(lane);
        continue;
      }
      load(lanes.kernel(), puzzles[next], lanes.start(lane));
      in_lane[lane] = &outcomes[next++];
      in_lane[lane]->count = in_lane[lane]->guesses = 0;
    }
    if (lanes.active() == 0) return unfinished;

    const Verdicts& verdicts = lanes.advance(kSolvingPace);
    const LaneMask at_limit = record_solutions(lanes, verdicts.solved, goal, in_lane);
    const LaneMask exhausted = backtrack(lanes, verdicts.dead | (verdicts.solved & ~at_limit));
    const LaneMask over_budget = guess(lanes, verdicts.stalled, in_lane);
    for (const std::size_t lane : Bits(over_budget)) {
      unfinished.push_back(static_cast<std::size_t>(in_lane[lane] - outcomes.data()));
    }
    free = at_limit | exhausted | over_budget;
  }
}

template std::vector<std::size_t> search_batch(LaneStacks&, std::span<const Grid>, Goal,
                                               std::span<Outcome>);
template std::vector<std::size_t> search_batch(LaneStacks&, std::span<const Candidates>, Goal,
                                               std::span<Outcome>);

}  // namespace sudoku::engine
