#pragma once

#include <optional>
#include <vector>

#include "engine/lane_stacks.hpp"
#include "engine/outcome.hpp"
#include "engine/wide/count_cache.hpp"

namespace sudoku::engine {

/// A task is a part of one puzzle's search. It is a list of untried nodes, with the shallowest
/// first.
using Task = std::vector<Node>;

/// A turn is a limited number of rounds that one thread spends on a task. This is what it found.
struct TurnResult {
  std::uint64_t count = 0;
  std::uint64_t guesses = 0;
  std::vector<Grid> solutions;

  /// Empties the result but keeps its memory, which is quicker than allocating for each turn.
  void clear() {
    count = guesses = 0;
    solutions.clear();
  }
};

/// Puts all lanes of one thread to work on one puzzle. A lane that runs out of work takes an
/// untried node from a busy one.
class LaneTeam {
 public:
  explicit LaneTeam(const Kernel& kernel) : lanes_(kernel) {}

  /// Works for `rounds` rounds, or until it has reached the goal's limit or listed about a thousand
  /// solutions. It leaves in `task` what is still untried. `result` must be empty, and only lends
  /// its memory. Unless the aim is counting, the result depends on the arguments alone. A count may
  /// get further in a turn if earlier turns have filled the cache.
  TurnResult take_turn(Task& task, const Marks* marks, Goal goal, Aim aim, std::size_t rounds,
                       TurnResult result);

 private:
  /// This is an entry of the cache that waits for its count. The count is known when the lane has
  /// finished with the node at `depth`.
  struct OpenEntry {
    std::size_t depth;
    CountCache::Ticket ticket;
    std::uint64_t count_before;
  };
  /// These are the solutions that one lane has counted, and its open entries from the shallowest
  /// on.
  struct LaneCount {
    std::uint64_t count = 0;
    std::vector<OpenEntry> open;
  };

  void employ_idle_lanes(Task& task);
  void hand_back(Task& task);
  LaneMask recall(LaneMask stalled, const Marks* marks, TurnResult& result);
  void finish_node(std::size_t lane, std::uint64_t solutions);

  LaneStacks lanes_;
  std::array<LaneCount, kLanes> counts_;
  /// The cache is large, so it is made only when a count turns out to be large too.
  std::unique_ptr<CountCache> cache_;
};

}  // namespace sudoku::engine
