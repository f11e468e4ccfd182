#pragma once

#include <memory>
#include <vector>

#include "engine/wide/cores.hpp"
#include "engine/wide/lane_team.hpp"

namespace sudoku::engine {

/// A lane team for each thread that takes part, made when first needed.
using Teams = std::vector<std::unique_ptr<LaneTeam>>;

/// One big search on all lanes of all idle cores. It goes in epochs: each task gets a turn of a
/// fixed length, on any thread, and the yields are joined in task order. So the solutions and
/// their order do not depend on the threads.
class WideSearch {
 public:
  /// `seen` is how many solutions an earlier, shorter search came across.
  WideSearch(const Kernel& kernel, Cores& cores, Teams& teams, const CandidateGrid& puzzle,
             Goal goal, std::uint64_t seen);

  bool done() const { return tasks_.empty() || count_ >= goal_.limit; }
  /// Solutions found so far, up to the goal's limit.
  std::uint64_t count() const { return count_; }
  /// Returns what each task found, until the next call. All of it may go beyond the limit.
  std::span<const Yield> run_epoch();

 private:
  void take_turns();
  bool is_counting() const { return aim_ == Aim::kCounting; }
  std::size_t wanted_tasks() const;
  void regroup();

  const Kernel* kernel_;
  Cores* cores_;
  Teams* teams_;
  Goal goal_;
  /// Nothing for a puzzle of givens alone.
  std::unique_ptr<Marks> marks_;
  /// Those of the next epoch, and those that sit it out.
  std::vector<Task> tasks_;
  std::vector<Task> waiting_;
  /// One for each task of the last epoch.
  std::vector<Yield> yields_;
  std::uint64_t count_ = 0;
  Aim aim_;
  /// The length of a turn. It starts short, so that a small job ends before any thread starts.
  std::size_t rounds_ = 128;
};

}  // namespace sudoku::engine
