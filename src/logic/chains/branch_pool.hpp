#pragma once

#include <deque>
#include <list>

#include "logic/chains/branch.hpp"

namespace sudoku::logic {

/// Room for any number of branches. That may reach 10 MB, so a pool passes its room on to the next
/// pool of any thread. A `thread_local` would do as well, but MinGW frees one before it destroys
/// it.
class BranchPool {
 public:
  BranchPool() = default;
  BranchPool(const BranchPool&) = delete;
  BranchPool& operator=(const BranchPool&) = delete;
  ~BranchPool();

  /// Returns a branch, which holds leftovers until it is started. It stays where it is as the pool
  /// grows.
  Branch& operator[](std::size_t number) {
    if (room_.empty() || room_.front().size() <= number) grow_to(number + 1);
    return room_.front()[number];
  }

 private:
  void grow_to(std::size_t size);

  /// This has one element once a branch has been needed. It is a list so that passing it on cannot
  /// fail.
  std::list<std::deque<Branch>> room_;
};

}  // namespace sudoku::logic
