#include "engine/batch/batch_search.hpp"

#include "engine/batch/lane_marks.hpp"
#include "engine/solution_queue.hpp"

namespace sudoku::engine {
namespace {

/// When the puzzles have run out, the last ones get help after so many rounds, if they are few.
constexpr std::size_t kPatience = 12;
constexpr int kMostStragglers = 16;
/// With so few unsolved, it is cheaper to turn all roots into grids than to pick out the solved
/// ones.
constexpr int kMostUnsolvedRoots = 6;

template <class Puzzle>
class BatchSearch {
 public:
  BatchSearch(LaneStacks& lanes, std::span<const Puzzle> puzzles, Goal goal,
              std::span<Outcome> outcomes)
      : marks_(lanes.kernel(), puzzles[0]),
        solutions_(lanes.kernel()),
        lanes_(&lanes),
        puzzles_(puzzles),
        outcomes_(outcomes),
        goal_(goal) {}

  void run() {
    for (refill(); next_ < puzzles_.size() || waiting_ != 0; refill()) take_round_apart();
    for (std::size_t round = 0; lanes_->active() != 0; ++round) {
      if ((round >= kPatience || goal_.takes_any) &&
          std::popcount(lanes_->active()) <= kMostStragglers)
        break;
      take_round_apart();
    }
    if (goal_.keep == 0 || goal_.takes_any) {
      finish_stragglers_in_any_order();
    } else {
      finish_stragglers_as_if_alone();
    }
    solutions_.flush();
  }

 private:
  std::size_t index_in(std::size_t lane) const {
    return static_cast<std::size_t>(outcome_in_[lane] - outcomes_.data());
  }

  /// The lanes that a round has stopped before their searches were complete.
  struct RoundEnd {
    LaneMask at_limit = 0;
    LaneMask over_budget = 0;
  };

  RoundEnd take_round(Goal goal) {
    RoundEnd end;
    lanes_->take_round(
        marks_.get(), Aim::kSolving,
        [&](const Verdicts& verdicts) {
          end.at_limit = record_solutions(verdicts.solved, goal);
          return verdicts.dead | (verdicts.solved & ~end.at_limit);
        },
        [&](std::size_t lane) {
          end.over_budget |= LaneMask{++outcome_in_[lane]->guesses >= kGuessBudget} << lane;
        });
    lanes_->stop(end.at_limit | end.over_budget);
    return end;
  }

  void take_round_apart() { note_unfinished(take_round(goal_).over_budget); }

  /// Carries on with the idle lanes' help. Solutions then come in no particular order.
  void finish_together(Goal goal) {
    const PerLane<Outcome*> owners = outcome_in_;
    while (lanes_->active() != 0) {
      lanes_->share_out([&](std::size_t idle, std::size_t busy) {
        outcome_in_[idle] = outcome_in_[busy];
        marks_.copy(busy, idle);
      });
      const RoundEnd end = take_round(goal);
      if ((end.at_limit | end.over_budget) == 0) continue;
      for (const std::size_t lane : Bits(lanes_->active())) {
        const Outcome& outcome = *outcome_in_[lane];
        if (outcome.count >= goal.limit || is_over_budget(outcome)) lanes_->stop(lane_bit(lane));
      }
    }
    outcome_in_ = owners;
  }

  void finish_stragglers_in_any_order() {
    const LaneMask stragglers = lanes_->active();
    finish_together(goal_);
    note_unfinished(stragglers);
  }

  static bool is_over_budget(const Outcome& outcome) { return outcome.guesses >= kGuessBudget; }
  void note_unfinished(LaneMask stopped) {
    for (const std::size_t lane : Bits(stopped)) {
      Outcome& outcome = *outcome_in_[lane];
      outcome.is_unfinished = is_over_budget(outcome) && outcome.count < goal_.limit;
    }
  }

  /// A solution must be the one that a lane would find alone. So a puzzle that does not prove to
  /// have one at most starts again, without help.
  void finish_stragglers_as_if_alone() {
    const LaneMask stragglers = lanes_->active();
    finish_together({.limit = 2, .keep = 1});
    solutions_.flush();
    PerLane<std::uint64_t> wasted_guesses{};
    for (const std::size_t lane : Bits(stragglers)) {
      const Outcome& outcome = *outcome_in_[lane];
      if (!is_over_budget(outcome) && outcome.count < 2) continue;
      wasted_guesses[lane] = outcome.guesses;
      open_roots(index_in(lane), 1);  // It needed a lane before, so it waits for one again.
      start_waiting_root(lane);
    }
    marks_.load();
    while (lanes_->active() != 0) take_round_apart();
    for (const std::size_t lane : Bits(stragglers)) {
      outcome_in_[lane]->guesses += wasted_guesses[lane];
    }
  }

  /// Gives the next puzzles their first round, which settles the easy ones.
  void open_next_roots() {
    const std::size_t count = std::min(kLanes, puzzles_.size() - next_);
    open_roots(next_, count);
    next_ += count;
  }

  void open_roots(std::size_t first, std::size_t count) {
    lanes_->kernel().open(puzzles_.subspan(first, count), roots_);
    first_root_ = first;
    const Verdicts& verdicts = roots_.verdicts;
    const std::span<Outcome> outcomes = outcomes_.subspan(first, count);
    for (std::size_t root = 0; root < count; ++root) {
      outcomes[root].count = verdicts.solved >> root & 1;
      outcomes[root].guesses = verdicts.stalled >> root & 1;
      outcomes[root].is_unfinished = false;
    }
    if (goal_.keep > 0) keep_root_solutions(outcomes);
    waiting_ = first_lanes(count) & ~verdicts.solved & ~verdicts.dead;
  }

  void keep_root_solutions(std::span<Outcome> outcomes) {
    const LaneMask solved = roots_.verdicts.solved;
    if (outcomes.size() < kLanes || std::popcount(~solved) > kMostUnsolvedRoots) {
      for (const std::size_t root : Bits(solved)) {
        solutions_.add(roots_.nodes.get(root), outcomes[root].solutions[0]);
      }
      return;
    }
    // The unsolved roots get nonsense for a solution. Nobody reads it while their count is 0, and a
    // real solution overwrites it.
    PerLane<Grid*> grids;
    for (std::size_t root = 0; root < kLanes; ++root) grids[root] = outcomes[root].solutions.data();
    lanes_->kernel().store_solutions(roots_.nodes, grids, kLanes);
  }

  void start_waiting_root(std::size_t lane) {
    const std::size_t root = *Bits(waiting_);
    waiting_ &= waiting_ - 1;
    lanes_->start(lane, roots_.nodes.get(root));
    if ((roots_.verdicts.stalled & lane_bit(root)) != 0) lanes_->guess(lane, roots_.verdicts, root);
    marks_.set(lane, puzzles_[first_root_ + root]);
    outcome_in_[lane] = &outcomes_[first_root_ + root];
  }

  void refill() {
    for (const std::size_t lane : Bits(~lanes_->active())) {
      while (waiting_ == 0 && next_ < puzzles_.size()) open_next_roots();
      if (waiting_ == 0) break;
      start_waiting_root(lane);
    }
    marks_.load();
  }

  /// Returns the lanes that have reached the limit.
  LaneMask record_solutions(LaneMask solved, Goal goal) {
    LaneMask at_limit = 0;
    for (const std::size_t lane : Bits(solved)) {
      Outcome& outcome = *outcome_in_[lane];
      if (outcome.count < goal.keep) {
        solutions_.add(lanes_->nodes().get(lane), outcome.solutions[outcome.count]);
      }
      // Several lanes may share an outcome, and find more than it needs.
      outcome.count = std::min(outcome.count + 1, goal.limit);
      at_limit |= LaneMask{outcome.count == goal.limit} << lane;
    }
    return at_limit;
  }

  /// The puzzles that come next.
  Roots roots_;
  MarksInLanes<Puzzle> marks_;
  SolutionQueue solutions_;
  PerLane<Outcome*> outcome_in_{};
  LaneStacks* lanes_;
  std::span<const Puzzle> puzzles_;
  std::span<Outcome> outcomes_;
  Goal goal_;
  /// The puzzle in the first of the roots, and the first puzzle after them.
  std::size_t first_root_ = 0;
  std::size_t next_ = 0;
  /// The roots that need a lane.
  LaneMask waiting_ = 0;
};

}  // namespace

template <class Puzzle>
void search_batch(LaneStacks& lanes, std::span<const Puzzle> puzzles, Goal goal,
                  std::span<Outcome> outcomes) {
  if (puzzles.empty()) return;
  BatchSearch<Puzzle>(lanes, puzzles, goal, outcomes).run();
}

template void search_batch(LaneStacks&, std::span<const Grid>, Goal, std::span<Outcome>);
template void search_batch(LaneStacks&, std::span<const CandidateGrid>, Goal, std::span<Outcome>);
template void search_batch(LaneStacks&, std::span<const Trial>, Goal, std::span<Outcome>);

}  // namespace sudoku::engine
