#include "stream/workers.hpp"

#include <system_error>

namespace sudoku::stream {

void Workers::run() {
  loop_(*this);
  std::unique_lock lock(mutex_);
  while (!threads_.empty()) {
    std::thread thread = std::move(threads_.back());
    threads_.pop_back();
    lock.unlock();
    thread.join();
    lock.lock();
  }
}

void Workers::recruit() {
  const std::scoped_lock lock(mutex_);
  if (started_ == most_) return;
  try {
    threads_.emplace_back([this] { loop_(*this); });
    ++started_;
  } catch (const std::system_error&) {
    started_ = most_;  // the system has no more to give: those that run do the work
  }
}

}  // namespace sudoku::stream
