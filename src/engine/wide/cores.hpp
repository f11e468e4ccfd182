#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace sudoku::engine {

/// Keeps count of the busy threads, so that one big job can have the cores that are idle.
class Cores {
 public:
  explicit Cores(std::size_t total) : total_(total) {}

  std::size_t total() const { return total_; }

  /// Counts the calling thread as busy while it lives.
  class Claim {
   public:
    explicit Claim(Cores& cores) : cores_(&cores) { ++cores_->busy_; }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() { --cores_->busy_; }

   private:
    Cores* cores_;
  };

  /// Runs `work` on the calling thread, which holds a claim, and at the same time on idle cores:
  /// on `most` threads at the most.
  void share(std::size_t most, const std::function<void()>& work);

 private:
  bool claim_idle_core();

  std::size_t total_;
  std::atomic<std::size_t> busy_ = 0;
};

}  // namespace sudoku::engine
