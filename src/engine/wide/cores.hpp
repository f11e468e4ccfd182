#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

#include "core/heartbeat.hpp"

namespace sudoku::engine {

/// Counts the busy threads of a run, so that one long search can use the cores that are idle.
class Cores {
 public:
  explicit Cores(std::size_t total) : total_(total) {}

  std::size_t total() const { return total_; }

  /// The thread that makes a claim counts as busy for as long as the claim lives.
  class Claim {
   public:
    explicit Claim(Cores& cores) : cores_(&cores) { ++cores_->busy_; }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() { --cores_->busy_; }

   private:
    Cores* cores_;
  };

  /// Runs `work` on the calling thread, which must hold a claim, and at the same time on idle
  /// cores. It uses at most `most` threads in all, and returns when all have finished. While the
  /// calling thread waits for the others, it calls `heartbeat` now and then.
  void share(std::size_t most, const std::function<void()>& work, const Heartbeat& heartbeat = {});

 private:
  bool claim_idle_core();

  std::size_t total_;
  std::atomic<std::size_t> busy_ = 0;
};

}  // namespace sudoku::engine
