#include "engine/wide/cores.hpp"

#include <chrono>
#include <future>
#include <system_error>
#include <vector>

namespace sudoku::engine {

bool Cores::claim_idle_core() {
  std::size_t busy = busy_;
  while (busy < total_) {
    if (busy_.compare_exchange_weak(busy, busy + 1)) return true;
  }
  return false;
}

void Cores::share(std::size_t most, const std::function<void()>& work, const Heartbeat& heartbeat) {
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < most && claim_idle_core()) {
    try {
      helpers.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error&) {
      // The system has no thread to spare, so the threads that are running do all the work.
      --busy_;
      break;
    }
  }
  work();
  for (std::future<void>& helper : helpers) {
    constexpr std::chrono::milliseconds kBetweenBeats{20};
    while (heartbeat && helper.wait_for(kBetweenBeats) == std::future_status::timeout) heartbeat();
    helper.get();
    --busy_;
  }
}

}  // namespace sudoku::engine
