#include "engine/solver.hpp"

#include "core/plain_solver.hpp"
#include "engine/batch/batch_search.hpp"
#include "engine/learning/digit_classes.hpp"
#include "engine/learning/learning_search.hpp"
#include "engine/learning/pigeonholes.hpp"

namespace sudoku::engine {
namespace {

/// How many dead ends learning may have met when the lanes have made so many guesses.
std::uint64_t learning_allowance(bool has_marks, std::uint64_t guesses) {
  // That is about a twentieth of the time.
  constexpr std::uint64_t kGuessesPerDeadEnd = 4096;
  // A grid of givens that outruns a lane is nearly always a trap, which learning ends quickly.
  if (!has_marks) return 20'000 + guesses / kGuessesPerDeadEnd;
  // Pencil marks are more often plain hard work, which the lanes do faster. Once they have taken
  // longer than most of the hardest puzzles do, learning gets a third of the time.
  constexpr std::uint64_t kSuspiciousGuesses = 500'000;
  return 30 + guesses / (2 * kGuessesPerDeadEnd) +
         (guesses - std::min(guesses, kSuspiciousGuesses)) / (kGuessesPerDeadEnd / 10);
}

/// Shows a visitor as many solutions as the goal keeps. Two searches may both find the first.
class Showing {
 public:
  Showing(Goal goal, const Solver::Visitor& visit)
      : room_(std::min(goal.keep, goal.limit)), visit_(&visit) {}

  void show(std::span<const Grid> solutions) {
    solutions = solutions.first(std::min<std::uint64_t>(solutions.size(), room_));
    room_ -= solutions.size();
    if (!first_ && !solutions.empty()) first_ = solutions[0];
    is_stopped_ = is_stopped_ || !(*visit_)(solutions);
  }

  /// Returns whether the visitor has seen enough.
  bool is_stopped() const { return is_stopped_; }
  void show_unless_first(const Grid& solution) {
    if (solution != first_) show({&solution, 1});
  }

 private:
  std::uint64_t room_;
  const Solver::Visitor* visit_;
  std::optional<Grid> first_;
  bool is_stopped_ = false;
};

}  // namespace

Solver::Solver(const Kernel* kernel, Cores& cores) : cores_(&cores) {
  if (kernel != nullptr) lanes_.emplace(*kernel);
}

Outcomes Solver::search(std::span<const Grid> puzzles, Goal goal, Outcomes room) {
  return search_each(puzzles, goal, std::move(room));
}

Outcomes Solver::search(std::span<const CandidateGrid> puzzles, Goal goal, Outcomes room) {
  return search_each(puzzles, goal, std::move(room));
}

Outcomes Solver::search(std::span<const Trial> puzzles, Goal goal, Outcomes room) {
  return search_each(puzzles, goal, std::move(room));
}

void Solver::list(const CandidateGrid& puzzle, std::uint64_t limit, const Visitor& visit) {
  guesses_ += search_afresh(puzzle, {.limit = limit, .keep = limit}, 0, visit).guesses;
}

template <class Puzzle>
Outcomes Solver::start(std::span<const Puzzle> puzzles, Goal goal, Outcomes outcomes) {
  outcomes.resize(puzzles.size());
  if (!lanes_) {
    std::ranges::fill(outcomes, Outcome{.is_unfinished = true});
    return outcomes;
  }
  search_batch(*lanes_, puzzles, goal, outcomes);
  for (const Outcome& outcome : outcomes) guesses_ += outcome.guesses;
  return outcomes;
}
template Outcomes Solver::start(std::span<const Grid>, Goal, Outcomes);
template Outcomes Solver::start(std::span<const CandidateGrid>, Goal, Outcomes);

/// It starts afresh, so that no solution is lost or counted twice.
void Solver::finish(const CandidateGrid& puzzle, Goal goal, Outcome& outcome) {
  auto* kept = outcome.solutions.data();
  const Outcome found =
      search_afresh(puzzle, goal, outcome.count, [&](std::span<const Grid> solutions) {
        kept = std::ranges::copy(solutions, kept).out;
        return true;
      });
  outcome.count = found.count;
  outcome.guesses += found.guesses;
  outcome.is_unfinished = false;
  guesses_ += found.guesses;
}

template <class Puzzle>
Outcomes Solver::search_each(std::span<const Puzzle> puzzles, Goal goal, Outcomes outcomes) {
  outcomes = start(puzzles, goal, std::move(outcomes));
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (outcomes[i].is_unfinished) finish(candidates_of(puzzles[i]), goal, outcomes[i]);
  }
  return outcomes;
}

Outcome Solver::search_afresh(const CandidateGrid& puzzle, Goal goal, std::uint64_t seen,
                              const Visitor& visit) {
  if (lanes_) {
    return search_wide_and_learn(lanes_->kernel(),
                                 has_pencil_marks(puzzle) ? pruned_by_pigeonholes(puzzle) : puzzle,
                                 goal, seen, visit);
  }
  if (heartbeat_) heartbeat_();
  Outcome outcome;
  outcome.guesses = solve_plainly(puzzle, [&](const Grid& solution) {
    const bool goes_on = outcome.count >= goal.keep || visit({&solution, 1});
    return ++outcome.count < goal.limit && goes_on;
  });
  return outcome;
}

/// The wide search, with turns for the learning search while that may still settle the matter.
Outcome Solver::search_wide_and_learn(const Kernel& kernel, const CandidateGrid& puzzle, Goal goal,
                                      std::uint64_t seen, const Visitor& visit) {
  Outcome outcome;
  Showing showing(goal, visit);
  WideSearch wide(kernel, *cores_, teams_, puzzle, goal, seen);
  std::optional<LearningSearch> learner;
  const bool has_marks = has_pencil_marks(puzzle);
  while (true) {
    for (const Yield& yield : wide.run_epoch()) {
      outcome.guesses += yield.guesses;
      showing.show(yield.solutions);
    }
    outcome.count = wide.count();
    if (wide.done() || showing.is_stopped()) break;
    if (heartbeat_) heartbeat_();
    if (outcome.count >= 2) continue;

    if (!learner) learner.emplace(has_marks ? pruned_by_digit_classes(puzzle) : puzzle);
    const std::uint64_t dead_ends = learning_allowance(has_marks, outcome.guesses);
    if (!learner->resume(std::min<std::uint64_t>(goal.limit, 2), dead_ends)) continue;
    const Outcome& learned = learner->outcome();
    if (learned.count == 2 && goal.limit > 2) continue;
    for (std::size_t i = 0; i < learned.count; ++i) showing.show_unless_first(learned.solutions[i]);
    outcome.count = learned.count;
    break;
  }
  if (learner) outcome.guesses += learner->outcome().guesses;
  return outcome;
}

}  // namespace sudoku::engine
