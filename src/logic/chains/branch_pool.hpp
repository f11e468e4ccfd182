#pragma once

#include <deque>
#include <list>

#include "logic/chains/branch.hpp"

namespace sudoku::logic {

/// Stores branches. The storage can reach 10 MB, so a pool that is destroyed leaves it for the next
/// one. It is not `thread_local`, because MinGW frees such a variable before it runs its
/// destructor.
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

  /// The list is empty until a branch is needed, and then holds one deque. The destructor splices
  /// that into the spare storage, which cannot throw.
  std::list<std::deque<Branch>> room_;
};

}  // namespace sudoku::logic
