#include "engine/wide/wide_search.hpp"

#include <atomic>
#include <utility>

namespace sudoku::engine {
namespace {

/// Turns grow to this many rounds, so that the threads spend little of an epoch waiting for its
/// end. A round takes about a microsecond.
constexpr std::size_t kLongestTurn = 2048;
/// A count has only one task for each core, so its turns must be longer for an epoch to last as
/// long.
constexpr std::size_t kLongestCountingTurn = 32768;
/// An epoch uses at most one thread for each this many rounds. Less work would not pay for starting
/// one.
constexpr std::size_t kRoundsPerThread = 1024;
/// The number of tasks decides the order of the solutions, so it must not depend on the machine.
/// This also limits such a search to 64 cores.
constexpr std::size_t kMostTasks = 64;
/// A long list has fewer tasks, so that the solutions of an epoch fit the processor's cache. More
/// cores would only wait for the output.
constexpr std::size_t kMostListingTasks = 8;
/// With this many tasks waiting, a count or a list divides no more, which bounds its memory.
constexpr std::size_t kMostWaitingTasks = 256;

Aim aim_for(Goal goal, std::uint64_t solutions) {
  // With fewer solutions than this, the cache of counts is not worth its cost.
  constexpr std::uint64_t kPlenty = 64;
  // The aim changes the order of the solutions, so it changes only for lists that are long enough
  // to gain.
  constexpr std::uint64_t kLongList = 100'000;
  if (goal.keep > 0) return solutions >= kLongList ? Aim::kListing : Aim::kSolving;
  return solutions >= kPlenty ? Aim::kCounting : Aim::kSolving;
}

/// Splits a task in two. It moves every second one of the shallowest nodes to a new task, which is
/// about half of the work.
Task divide(Task& task) {
  Task other;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < task.size(); ++i) {
    if (i < 2 * kLanes && i % 2 == 0) {
      other.push_back(task[i]);
    } else {
      task[kept++] = task[i];
    }
  }
  task.resize(kept);
  return other;
}

}  // namespace

WideSearch::WideSearch(const Kernel& kernel, Cores& cores, Teams& teams,
                       const CandidateGrid& puzzle, Goal goal, std::uint64_t seen)
    : kernel_(&kernel), cores_(&cores), teams_(&teams), goal_(goal), aim_(aim_for(goal, seen)) {
  Roots roots;
  kernel.open(std::span(&puzzle, 1), roots);
  kernel.branch_roots(roots);
  tasks_.push_back({roots.before_guess(0)});
  if (has_pencil_marks(puzzle)) {
    PerLane<const CandidateGrid*> puzzles;
    puzzles.fill(&puzzle);
    marks_ = std::make_unique_for_overwrite<Marks>();
    kernel.load_marks(puzzles, ~LaneMask{0}, *marks_);
  }
  teams.resize(cores.total());
}

std::span<const TurnResult> WideSearch::run_epoch() {
  take_turns();
  for (const TurnResult& result : results_) count_ += std::min(result.count, goal_.limit - count_);
  if (!done()) regroup();
  rounds_ = std::min(2 * rounds_, is_counting() ? kLongestCountingTurn : kLongestTurn);
  return results_;
}

void WideSearch::take_turns() {
  results_.resize(tasks_.size());
  for (TurnResult& result : results_) result.clear();
  const std::uint64_t missing = goal_.limit - count_;
  const Goal share{is_counting() ? (missing - 1) / tasks_.size() + 1 : missing, goal_.keep};
  std::atomic<std::size_t> next_team = 0;
  std::atomic<std::size_t> next_task = 0;
  std::atomic<std::uint64_t> found = 0;
  const std::size_t threads = std::min(tasks_.size(), tasks_.size() * rounds_ / kRoundsPerThread);
  cores_->share(threads, [&] {
    std::unique_ptr<LaneTeam>& team = (*teams_)[next_team++];
    if (!team) team = std::make_unique<LaneTeam>(*kernel_);
    // Tasks are taken in order. So if the limit is reached, those that get no turn all come after
    // those that did.
    while (found < missing) {
      const std::size_t task = next_task++;
      if (task >= tasks_.size()) return;
      TurnResult& result = results_[task];
      result = team->take_turn(tasks_[task], marks_.get(), share, aim_, rounds_, std::move(result));
      found += result.count;
    }
  });
}

std::size_t WideSearch::wanted_tasks() const {
  if (aim_ == Aim::kListing) return waiting_.size() < kMostWaitingTasks ? kMostListingTasks : 1;
  if (!is_counting()) return kMostTasks - std::min(kMostTasks, waiting_.size());
  // A count does best with few tasks, because the remainders within one task are alike and so hit
  // the cache.
  return waiting_.size() < kMostWaitingTasks ? cores_->total() : 1;
}

/// Chooses the tasks of the next epoch. It drops the finished ones, and divides others until there
/// are enough. As long as some tasks find solutions, the rest wait: they may be lost in a huge dead
/// end, and the limit may be reached without them.
void WideSearch::regroup() {
  std::vector<Task> fruitful;
  for (std::size_t i = 0; i < tasks_.size(); ++i) {
    if (tasks_[i].empty()) continue;
    (results_[i].count > 0 && count_ > 1 ? fruitful : waiting_).push_back(std::move(tasks_[i]));
  }
  aim_ = aim_for(goal_, fruitful.empty() ? 0 : count_);
  tasks_ = fruitful.empty() ? std::exchange(waiting_, {}) : std::move(fruitful);

  const std::size_t wanted = wanted_tasks();
  for (; aim_ == Aim::kListing && tasks_.size() > kMostListingTasks; tasks_.pop_back())
    waiting_.push_back(std::move(tasks_.back()));
  for (std::size_t before = 0; before < tasks_.size();) {
    before = tasks_.size();
    for (std::size_t i = 0; i < before && tasks_.size() < wanted; ++i) {
      if (tasks_[i].size() > 1) tasks_.push_back(divide(tasks_[i]));
    }
  }
}

}  // namespace sudoku::engine
