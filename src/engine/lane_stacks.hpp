#pragma once

#include <memory>

#include "engine/kernel.hpp"

namespace sudoku::engine {

constexpr LaneMask lane_bit(std::size_t lane) { return LaneMask{1} << lane; }

/// A depth-first search in each lane. The top of a lane's stack is the node that it works on, and
/// the nodes below are the ways that it has not tried yet.
class LaneStacks {
 public:
  // The nodes stay uninitialised, so that only the pages in use are ever touched.
  explicit LaneStacks(const Kernel& kernel)
      : kernel_(&kernel), storage_(std::make_unique_for_overwrite<Storage>()) {
    storage_->scratch = {};
    tops_.fill(&storage_->scratch);
  }

  const Kernel& kernel() const { return *kernel_; }
  LaneMask active() const { return active_; }
  const Node& top(std::size_t lane) const { return *tops_[lane]; }
  std::size_t untried(std::size_t lane) const {
    return static_cast<std::size_t>(tops_[lane] - bottoms_[lane]) / kLanes;
  }

  /// Empties a lane's stack, and returns the node to fill with its next job.
  Node& start(std::size_t lane) {
    active_ |= lane_bit(lane);
    tops_[lane] = bottoms_[lane] = &storage_->nodes[lane];
    return *tops_[lane];
  }
  void stop(std::size_t lane) {
    active_ &= ~lane_bit(lane);
    tops_[lane] = &storage_->scratch;
  }

  const Verdicts& advance(Pace pace) {
    kernel_->advance(tops_, active_, pace, verdicts_);
    return verdicts_;
  }
  /// For a lane that has just stalled.
  void guess(std::size_t lane) {
    Node& node = *tops_[lane];
    tops_[lane] += kLanes;
    kernel_->split(verdicts_, lane, node, *tops_[lane]);
  }
  /// Returns false if the lane had nothing to go back to.
  bool backtrack(std::size_t lane) {
    const bool has_untried = tops_[lane] != bottoms_[lane];
    tops_[lane] -= kLanes * std::size_t{has_untried};  // no branch: it would be unpredictable
    return has_untried;
  }
  /// Takes away the shallowest untried node. It stays readable until the lane starts again.
  const Node& take_shallowest(std::size_t lane) {
    bottoms_[lane] += kLanes;
    return *(bottoms_[lane] - kLanes);
  }

 private:
  /// Each guess on a stack fixes a line for one digit in one band, and two lines fix the third.
  static constexpr std::size_t kMaxDepth = 6 * kSide * 2 + 1;
  /// The stacks are interleaved, so that their shallow ends share pages: depth, then lane.
  struct Storage {
    Node scratch;
    std::array<Node, kMaxDepth * kLanes> nodes;
  };

  Verdicts verdicts_{};
  const Kernel* kernel_;
  std::unique_ptr<Storage> storage_;
  std::array<Node*, kLanes> tops_{};
  std::array<Node*, kLanes> bottoms_{};
  LaneMask active_ = 0;
};

}  // namespace sudoku::engine
