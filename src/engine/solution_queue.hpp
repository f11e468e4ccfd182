#pragma once

#include "engine/kernel.hpp"

namespace sudoku::engine {

/// Collects solved nodes, because a kernel turns a rackful into grids as fast as one.
class SolutionQueue {
 public:
  explicit SolutionQueue(const Kernel& kernel) : kernel_(&kernel) {}

  /// `grid` is written by the next flush at the latest.
  void add(const Node& solved, Grid& grid) {
    nodes_.set(size_, solved);
    grids_[size_] = &grid;
    if (++size_ == kLanes) flush();
  }
  void flush() {
    std::fill(grids_.begin() + size_, grids_.end(), &unwanted_);
    kernel_->store_solutions(nodes_, grids_, size_);
    size_ = 0;
  }

 private:
  NodeRack nodes_;
  PerLane<Grid*> grids_{};
  Grid unwanted_{};
  std::size_t size_ = 0;
  const Kernel* kernel_;
};

}  // namespace sudoku::engine
