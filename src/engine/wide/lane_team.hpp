#pragma once

#include <optional>
#include <vector>

#include "engine/lane_stacks.hpp"
#include "engine/outcome.hpp"
#include "engine/wide/count_cache.hpp"

namespace sudoku::engine {

/// Untried nodes of one puzzle, shallowest first.
using Task = std::vector<Node>;

/// What one turn at a task found.
struct Yield {
  std::uint64_t count = 0;
  std::uint64_t guesses = 0;
  std::vector<Grid> solutions;

  /// Keeps the memory, which is quicker than new memory for each turn.
  void clear() {
    count = guesses = 0;
    solutions.clear();
  }
};

/// All lanes of one thread at work on one puzzle: an idle lane takes an untried node from a busy
/// one.
class LaneTeam {
 public:
  explicit LaneTeam(const Kernel& kernel) : lanes_(kernel) {}

  /// Works for `rounds` rounds, or until the goal's limit or a bufferful of solutions, and leaves
  /// in `task` what is still untried. `yield` comes in empty. When solving, the result depends on
  /// the arguments alone. When counting, what earlier turns have counted may speed it up.
  Yield take_turn(Task& task, const Marks* marks, Goal goal, Aim aim, std::size_t rounds,
                  Yield yield);

 private:
  /// A remainder whose count is known when its lane has finished with the node at `depth`.
  struct OpenEntry {
    std::size_t depth;
    CountCache::Ticket ticket;
    std::uint64_t count_before;
  };
  struct LaneCount {
    std::uint64_t count = 0;
    std::vector<OpenEntry> open;
  };

  void employ_idle_lanes(Task& task);
  void hand_back(Task& task);
  LaneMask recall(LaneMask stalled, const Marks* marks, Yield& yield);
  void finish_node(std::size_t lane, std::uint64_t solutions);

  LaneStacks lanes_;
  std::array<LaneCount, kLanes> counts_;
  /// Made when a count first proves large.
  std::unique_ptr<CountCache> cache_;
};

}  // namespace sudoku::engine
