#include "engine/batch_search.hpp"

#include "core/bits.hpp"
#include "engine/stragglers.hpp"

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
      : solutions_(lanes.kernel()),
        lanes_(&lanes),
        puzzles_(puzzles),
        outcomes_(outcomes),
        goal_(goal) {
    // Idle lanes are pruned along with their neighbours, so they need marks too.
    puzzle_in_.fill(puzzles.data());
    load_marks(~LaneMask{0});
  }

  std::vector<std::size_t> run() {
    refill(~LaneMask{0});
    while (next_ < puzzles_.size() || waiting_ != 0) take_round();
    for (std::size_t round = 0; lanes_->active() != 0; ++round) {
      if (round >= kPatience && std::popcount(lanes_->active()) <= kMostStragglers) break;
      take_round();
    }
    if (goal_.keep == 0) {
      count_stragglers();
    } else {
      solve_stragglers();
    }
    solutions_.flush();
    return std::move(unfinished_);
  }

 private:
  static constexpr bool kHasMarks = std::is_same_v<Puzzle, Candidates>;

  Marks* marks() { return kHasMarks ? &marks_ : nullptr; }
  std::size_t index_in(std::size_t lane) const {
    return static_cast<std::size_t>(outcome_in_[lane] - outcomes_.data());
  }

  void take_round() {
    const Verdicts& verdicts = lanes_->advance(marks());
    const LaneMask at_limit = record_solutions(verdicts.solved);
    const LaneMask exhausted = backtrack(verdicts.dead | (verdicts.solved & ~at_limit));
    const LaneMask over_budget = guess(verdicts.stalled);
    for (const std::size_t lane : Bits(over_budget)) unfinished_.push_back(index_in(lane));
    refill(at_limit | exhausted | over_budget);
  }

  void count_stragglers() {
    const LaneMask stragglers = lanes_->active();
    finish_together(*lanes_, marks(), outcome_in_, goal_, solutions_);
    for (const std::size_t lane : Bits(stragglers)) {
      const Outcome& outcome = *outcome_in_[lane];
      if (outcome.guesses >= kGuessBudget && outcome.count < goal_.limit) {
        unfinished_.push_back(index_in(lane));
      }
    }
  }

  /// A solution must be the one that a lane would find alone. So a puzzle that does not prove to
  /// have one at most starts again, without help.
  void solve_stragglers() {
    const LaneMask stragglers = lanes_->active();
    finish_together(*lanes_, marks(), outcome_in_, {.limit = 2, .keep = 1}, solutions_);
    solutions_.flush();
    PerLane<std::uint64_t> wasted_guesses{};
    for (const std::size_t lane : Bits(stragglers)) {
      const Outcome& outcome = *outcome_in_[lane];
      if (outcome.guesses < kGuessBudget && outcome.count < 2) continue;
      wasted_guesses[lane] = outcome.guesses;
      open_roots(index_in(lane), 1);  // It needed a lane before, so it waits for one again.
      start_waiting_root(lane);
    }
    load_marks(lanes_->active());
    while (lanes_->active() != 0) take_round();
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
    // The unsolved get nonsense, which their count disowns until a solution replaces it.
    PerLane<Grid*> grids;
    for (std::size_t root = 0; root < kLanes; ++root) grids[root] = outcomes[root].solutions.data();
    lanes_->kernel().store_solutions(roots_.nodes, grids, kLanes);
  }

  void start_waiting_root(std::size_t lane) {
    const std::size_t root = *Bits(waiting_);
    waiting_ &= waiting_ - 1;
    lanes_->start(lane, roots_.nodes.get(root));
    if ((roots_.verdicts.stalled & lane_bit(root)) != 0) lanes_->guess(lane, roots_.verdicts, root);
    if constexpr (kHasMarks) puzzle_in_[lane] = &puzzles_[first_root_ + root];
    outcome_in_[lane] = &outcomes_[first_root_ + root];
  }

  void load_marks(LaneMask started) {
    if constexpr (kHasMarks) lanes_->kernel().load_marks(puzzle_in_, started, marks_);
  }

  void refill(LaneMask free) {
    for (const std::size_t lane : Bits(free)) {
      while (waiting_ == 0 && next_ < puzzles_.size()) open_next_roots();
      if (waiting_ != 0) {
        start_waiting_root(lane);
      } else {
        lanes_->stop(lane);
      }
    }
    load_marks(free & lanes_->active());
  }

  /// Returns the lanes that have reached the limit.
  LaneMask record_solutions(LaneMask solved) {
    LaneMask at_limit = 0;
    for (const std::size_t lane : Bits(solved)) {
      Outcome& outcome = *outcome_in_[lane];
      if (outcome.count < goal_.keep) {
        solutions_.add(lanes_->nodes().get(lane), outcome.solutions[outcome.count]);
      }
      at_limit |= LaneMask{++outcome.count == goal_.limit} << lane;
    }
    return at_limit;
  }

  /// Returns the lanes that had nothing to go back to.
  LaneMask backtrack(LaneMask ended) {
    LaneMask exhausted = 0;
    for (const std::size_t lane : Bits(ended)) {
      exhausted |= LaneMask{!lanes_->backtrack(lane)} << lane;
    }
    return exhausted;
  }

  /// Returns the lanes that have spent their budget.
  LaneMask guess(LaneMask stalled) {
    LaneMask over_budget = 0;
    for (const std::size_t lane : Bits(stalled)) {
      lanes_->guess(lane);
      over_budget |= LaneMask{++outcome_in_[lane]->guesses == kGuessBudget} << lane;
    }
    return over_budget;
  }

  /// The puzzles that come next.
  Roots roots_;
  Marks marks_;
  SolutionQueue solutions_;
  PerLane<const Puzzle*> puzzle_in_;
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
  std::vector<std::size_t> unfinished_;
};

}  // namespace

template <class Puzzle>
std::vector<std::size_t> search_batch(LaneStacks& lanes, std::span<const Puzzle> puzzles, Goal goal,
                                      std::span<Outcome> outcomes) {
  if (puzzles.empty()) return {};
  return BatchSearch<Puzzle>(lanes, puzzles, goal, outcomes).run();
}

template std::vector<std::size_t> search_batch(LaneStacks&, std::span<const Grid>, Goal,
                                               std::span<Outcome>);
template std::vector<std::size_t> search_batch(LaneStacks&, std::span<const Candidates>, Goal,
                                               std::span<Outcome>);

}  // namespace sudoku::engine
