// Runs one call of the library as its `Execution` asks.
#pragma once

#include "engine/solver.hpp"
#include "sudoku/execution.hpp"

namespace sudoku::api {

/// Some consecutive items of a batch.
struct Part {
  std::size_t first;
  std::size_t size;

  template <class Item>
  std::span<Item> of(std::span<Item> batch) const {
    return batch.subspan(first, size);
  }
};

/// How many items a part should have. Fewer than `least` are not worth a thread, and more than
/// `most` do not fit the processor's cache, or leave too long between two heartbeats.
struct PartSizes {
  std::size_t least;
  std::size_t most;
};

/// A solver with the best kernel, which lives for one call. The execution must outlive it.
class LocalSolver {
 public:
  explicit LocalSolver(const Execution& execution = {});

  engine::Solver& get() { return solver_; }

  /// Cuts a batch of `count` items into parts, and calls `task` with each, on any of the threads.
  void share_parts(std::size_t count, PartSizes sizes,
                   const std::function<void(Part, engine::Solver&)>& task);

 private:
  engine::Cores cores_;
  engine::Cores::Claim busy_{cores_};
  engine::Solver solver_{engine::supported_kernels().front(), cores_};
};

}  // namespace sudoku::api
