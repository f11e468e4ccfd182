#pragma once

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sudoku::stream {

/// Threads that all run the same loop. The caller's thread is the first, and the others start only
/// when there is work for them, so a small job starts none.
class Workers {
 public:
  /// `loop` must not throw.
  Workers(std::size_t most, std::function<void(Workers&)> loop)
      : most_(most), loop_(std::move(loop)) {}

  /// Returns when all threads have left the loop.
  void run();
  /// Starts one more thread, if there may be one more.
  void recruit();

 private:
  std::size_t most_;
  std::function<void(Workers&)> loop_;
  std::mutex mutex_;
  std::size_t started_ = 1;
  std::vector<std::thread> threads_;
};

}  // namespace sudoku::stream
