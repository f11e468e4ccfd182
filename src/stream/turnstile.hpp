#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace sudoku::stream {

/// Lets the holders of tickets 0, 1, 2 and so on through, one after the other.
class Turnstile {
 public:
  std::uint64_t serving() const { return serving_; }

  /// Returns when `ticket` or a later one is being served.
  void wait_for(std::uint64_t ticket) {
    if (serving_ >= ticket) return;
    std::unique_lock lock(mutex_);
    moved_.wait(lock, [&] { return serving_ >= ticket; });
  }

  void serve_next() {
    {
      const std::scoped_lock lock(mutex_);
      ++serving_;
    }
    moved_.notify_all();
  }

 private:
  std::atomic<std::uint64_t> serving_ = 0;
  std::mutex mutex_;
  std::condition_variable moved_;
};

}  // namespace sudoku::stream
