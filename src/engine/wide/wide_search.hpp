#pragma once

#include <memory>
#include <vector>

#include "engine/wide/cores.hpp"
#include "engine/wide/lane_team.hpp"

namespace sudoku::engine {

/// There is a team for each thread that takes part. Each is made when it is first needed.
using Teams = std::vector<std::unique_ptr<LaneTeam>>;

/// Searches one puzzle on all lanes of all idle cores. The search goes in epochs. In an epoch each
/// task gets one turn of a fixed length, on any thread, and the results are joined in the order of
/// the tasks. So the solutions and their order do not depend on the threads.
class WideSearch {
 public:
  /// `seen` is how many solutions an earlier, shorter search came across.
  WideSearch(const Kernel& kernel, Cores& cores, Teams& teams, const CandidateGrid& puzzle,
             Goal goal, std::uint64_t seen);

  bool done() const { return tasks_.empty() || count_ >= goal_.limit; }
  /// Returns the number of solutions found so far, up to the goal's limit.
  std::uint64_t count() const { return count_; }
  /// Runs one epoch, and returns what each task has found. That is valid until the next call, and
  /// may add up to more than the limit.
  std::span<const TurnResult> run_epoch();

 private:
  void take_turns();
  bool is_counting() const { return aim_ == Aim::kCounting; }
  std::size_t wanted_tasks() const;
  void regroup();

  const Kernel* kernel_;
  Cores* cores_;
  Teams* teams_;
  Goal goal_;
  /// This is null if the puzzle has no pencil marks.
  std::unique_ptr<Marks> marks_;
  /// `tasks_` get a turn in the next epoch, and `waiting_` do not.
  std::vector<Task> tasks_;
  std::vector<Task> waiting_;
  /// There is a result for each task of the latest epoch.
  std::vector<TurnResult> results_;
  std::uint64_t count_ = 0;
  Aim aim_;
  /// This is the length of a turn. It starts short, so that a small search ends before any thread
  /// is started.
  std::size_t rounds_ = 128;
};

}  // namespace sudoku::engine
