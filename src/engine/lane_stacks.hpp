#pragma once

#include <memory>

#include "core/bits.hpp"
#include "engine/kernel.hpp"

namespace sudoku::engine {

/// Runs a depth-first search in each lane. A lane has the node that it works on, and a stack of the
/// ways that it has not tried yet. The kernel does all the work of a round, and this class starts
/// and stops the lanes.
class LaneStacks {
 public:
  // The pool stays uninitialised, so that only the pages in use are ever touched.
  explicit LaneStacks(const Kernel& kernel)
      : kernel_(&kernel), pool_(std::make_unique_for_overwrite<Pool>()) {
    state_.pool = pool_->data();
    node_at(kNoSlot) = {};
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      state_.tops[lane] = state_.bottoms[lane] = floor_of(lane);
  }

  const Kernel& kernel() const { return *kernel_; }
  LaneMask active() const { return active_; }
  const LaneNodes& nodes() const { return state_.nodes; }
  /// Returns the height of the lane's stack, counting the nodes that other lanes have taken from
  /// it.
  std::size_t depth(std::size_t lane) const { return state_.tops[lane] / kSlotAbove - 1; }
  std::size_t untried(std::size_t lane) const {
    return static_cast<Slot>(state_.tops[lane] - state_.bottoms[lane]) / kSlotAbove;
  }
  std::uint64_t guesses_of(std::size_t lane) const { return state_.guess_counts[lane]; }

  /// Starts a search from a node.
  void start(std::size_t lane, const Node& node) {
    const Slot floor = floor_of(lane);
    active_ |= lane_bit(lane);
    node_at(floor) = node;
    state_.next[lane] = state_.tops[lane] = state_.bottoms[lane] = floor;
    state_.guess_counts[lane] = 0;
  }
  /// Starts a search from a root. If the root has stalled, the lane starts with its guess made.
  void start(std::size_t lane, const Roots& roots, std::size_t root) {
    start(lane, roots.guessed[root]);
    // The other way is copied in any case, because a branch on the verdict would be mispredicted.
    const std::size_t guesses = roots.verdicts.stalled >> root & 1;
    node_at(floor_of(lane) + kSlotAbove) = roots.other_way[root];
    state_.tops[lane] = static_cast<Slot>(floor_of(lane) + guesses * kSlotAbove);
    state_.guess_counts[lane] = static_cast<std::uint16_t>(guesses);
  }
  void stop(LaneMask lanes) { active_ &= ~lanes; }

  struct RoundEnd {
    LaneMask guessed;
    /// These lanes have just made guess number `kGuessBudget`. They go on unless the caller stops
    /// them.
    LaneMask over_budget;
  };

  /// Advances every lane by one round. `settle` is given the verdicts, and returns the lanes that
  /// are done with their nodes. Those go back, or stop if they cannot. The other stalled lanes
  /// guess.
  template <class Settle>
  RoundEnd take_round(const Marks* marks, Aim aim, const Settle& settle) {
    const Verdicts verdicts = kernel_->advance(state_, marks, active_, aim);
    const LaneMask done = settle(verdicts);
    const LaneMask guessing = verdicts.stalled & ~done;
    const Stops stops = kernel_->move_on(state_, done, guessing);
    stop(stops.exhausted);
    return {guessing, stops.over_budget};
  }

  /// Within `settle`, this is the node of a lane that has not stalled. After `store_next_nodes`, it
  /// is the node that the lane would work on next.
  const Node& node_above_stack(std::size_t lane) const {
    return node_at(state_.tops[lane] + kSlotAbove);
  }
  void store_next_nodes() { kernel_->store_next_nodes(state_); }
  /// Takes the oldest untried node from the lane's stack, which must have one.
  const Node& take_shallowest(std::size_t lane) {
    return node_at(state_.bottoms[lane] += kSlotAbove);
  }

  /// Gives each idle lane the shallowest node of the lane that has most left to try, and calls
  /// `on_help(idle, busy)`.
  template <class OnHelp>
  void share_out(const OnHelp& on_help) {
    for (const std::size_t idle : Bits(~active_)) {
      std::size_t busiest = 0;
      std::size_t most = 0;
      for (const std::size_t lane : Bits(active_)) {
        busiest = untried(lane) > most ? lane : busiest;
        most = std::max(most, untried(lane));
      }
      if (most == 0) return;
      start(idle, take_shallowest(busiest));
      on_help(idle, busiest);
    }
  }

 private:
  /// Each guess on a stack fixes a line for one digit in one band, and two lines fix the third.
  static constexpr std::size_t kMaxDepth = kBands * kSide * 2;
  /// Besides the stacks, the pool has a row for `kNoSlot`, one for the floors, and one above the
  /// tops.
  using Pool = std::array<Node, (kMaxDepth + 3) * kLanes>;

  /// Returns the slot below the lane's stack, through which its first node reaches it.
  static Slot floor_of(std::size_t lane) {
    return static_cast<Slot>(kSlotAbove + lane * kSlotBeside);
  }
  Node& node_at(std::size_t slot) const { return *node_in(state_.pool, slot); }

  LaneState state_;
  const Kernel* kernel_;
  std::unique_ptr<Pool> pool_;
  LaneMask active_ = 0;
};

}  // namespace sudoku::engine
