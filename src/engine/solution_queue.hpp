#pragma once

#include "engine/kernel.hpp"

namespace sudoku::engine {

/// Collects solved nodes, because a kernel turns a whole vector of them into solutions in the time
/// of one.
class SolutionQueue {
 public:
  SolutionQueue(const Kernel& kernel, SolutionForm form) : kernel_(&kernel) { to_.form = form; }

  /// The solution is written to `grid` by the next `flush` at the latest.
  void add(const Node& solved, Digit* grid) {
    nodes_[size_] = solved;
    to_.grids[size_] = grid;
    // Fetching the destination into the cache now keeps `flush` from waiting for it. The processor
    // cannot do that by itself, because puzzles finish in no particular order.
    __builtin_prefetch(grid, 1);
    __builtin_prefetch(grid + kCells, 1);
    if (++size_ == kLanes) flush();
  }

  void flush() {
    std::fill(to_.grids.begin() + size_, to_.grids.end(), unwanted_.data());
    kernel_->write_nodes(nodes_, size_, to_);
    size_ = 0;
  }

 private:
  PerLane<Node> nodes_{};
  Destinations to_{};
  /// The lanes that are left over write their nonsense here.
  AnySolution unwanted_{};
  std::size_t size_ = 0;
  const Kernel* kernel_;
};

}  // namespace sudoku::engine
