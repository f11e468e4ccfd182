#include "engine/solver.hpp"

#include <numeric>

#include "core/plain_solver.hpp"
#include "engine/batch_search.hpp"
#include "engine/learning_search.hpp"
#include "engine/pigeonholes.hpp"

namespace sudoku::engine {
namespace {

/// A grid of givens that outruns a lane is nearly always a trap, which learning ends quickly.
/// Pencil marks are more often plain hard work, which the lanes do faster.
std::uint64_t learning_head_start(const Candidates& puzzle) {
  return has_pencil_marks(puzzle) ? 100 : 20000;
}
/// After its head start, learning gets about a twentieth of the time.
constexpr std::uint64_t kGuessesPerDeadEnd = 4096;

/// Shows a visitor as many solutions as the goal keeps. Two searches may both find the first.
class Showing {
 public:
  Showing(Goal goal, const Solver::Visitor& visit)
      : room_(std::min(goal.keep, goal.limit)), visit_(&visit) {}

  void show(std::span<const Grid> solutions) {
    for (const Grid& solution : solutions) {
      if (room_ == 0 || solution == first_) continue;
      --room_;
      if (!first_) first_ = solution;
      (*visit_)(solution);
    }
  }

 private:
  std::uint64_t room_;
  const Solver::Visitor* visit_;
  std::optional<Grid> first_;
};

}  // namespace

Solver::Solver(const Kernel* kernel, Cores& cores) : cores_(&cores) {
  if (kernel != nullptr) lanes_.emplace(*kernel);
}

Outcomes Solver::search(std::span<const Grid> puzzles, Goal goal, Outcomes room) {
  return search_each(puzzles, goal, std::move(room));
}

Outcomes Solver::search(std::span<const Candidates> puzzles, Goal goal, Outcomes room) {
  return search_each(puzzles, goal, std::move(room));
}

void Solver::list(const Candidates& puzzle, std::uint64_t limit, const Visitor& visit) {
  guesses_ += search_alone(puzzle, {.limit = limit, .keep = limit}, 0, visit).guesses;
}

template <class Puzzle>
Outcomes Solver::search_each(std::span<const Puzzle> puzzles, Goal goal, Outcomes outcomes) {
  outcomes.resize(puzzles.size());
  std::vector<std::size_t> unfinished;
  if (!lanes_) {
    unfinished.resize(puzzles.size());
    std::iota(unfinished.begin(), unfinished.end(), 0);
  } else {
    unfinished = search_batch(*lanes_, puzzles, goal, outcomes);
  }
  // These start afresh, so that no solution is lost or counted twice.
  for (const std::size_t i : unfinished) {
    auto* kept = outcomes[i].solutions.data();
    const Outcome found = search_alone(candidates_of(puzzles[i]), goal, outcomes[i].count,
                                       [&](const Grid& solution) { *kept++ = solution; });
    outcomes[i].count = found.count;
    outcomes[i].guesses = found.guesses + (lanes_ ? outcomes[i].guesses : 0);
  }
  for (const Outcome& outcome : outcomes) guesses_ += outcome.guesses;
  return outcomes;
}

Outcome Solver::search_alone(const Candidates& puzzle, Goal goal, std::uint64_t seen,
                             const Visitor& visit) {
  if (lanes_) {
    return search_carefully(lanes_->kernel(),
                            has_pencil_marks(puzzle) ? pruned_by_pigeonholes(puzzle) : puzzle, goal,
                            seen, visit);
  }
  Outcome outcome;
  outcome.guesses = solve_plainly(puzzle, [&](const Grid& solution) {
    if (outcome.count < goal.keep) visit(solution);
    return ++outcome.count < goal.limit;
  });
  return outcome;
}

/// The wide search, with turns for the learning search while that may still settle the matter.
Outcome Solver::search_carefully(const Kernel& kernel, const Candidates& puzzle, Goal goal,
                                 std::uint64_t seen, const Visitor& visit) {
  Outcome outcome;
  Showing showing(goal, visit);
  WideSearch wide(kernel, *cores_, teams_, puzzle, goal, seen);
  std::optional<LearningSearch> learner;
  while (true) {
    const std::uint64_t guesses_before = outcome.guesses;
    for (const Harvest& harvest : wide.run_epoch()) {
      outcome.guesses += harvest.guesses;
      showing.show(harvest.solutions);
    }
    outcome.count = wide.count();
    if (wide.done()) break;
    if (outcome.count >= 2) continue;

    const std::uint64_t dead_ends = learner
                                        ? (outcome.guesses - guesses_before) / kGuessesPerDeadEnd
                                        : learning_head_start(puzzle);
    if (!learner) learner.emplace(puzzle);
    if (!learner->resume(std::min<std::uint64_t>(goal.limit, 2), dead_ends)) continue;
    const Outcome& learned = learner->outcome();
    if (learned.count == 2 && goal.limit > 2) continue;
    showing.show(std::span(learned.solutions).first(learned.count));
    outcome.count = learned.count;
    break;
  }
  if (learner) outcome.guesses += learner->outcome().guesses;
  return outcome;
}

}  // namespace sudoku::engine
