#include "engine/wide/cores.hpp"

#include <algorithm>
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
  // A helper frees its core as soon as it is done, so that a search in another thread can take it.
  const auto help = [&] {
    struct FreeCore {
      Cores* cores;
      ~FreeCore() { --cores->busy_; }
    };
    const FreeCore at_end{this};
    work();
  };
  most = std::min(most, total_);
  std::vector<std::future<void>> helpers;
  helpers.reserve(most);
  while (helpers.size() + 1 < most && claim_idle_core()) {
    try {
      helpers.push_back(std::async(std::launch::async, help));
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
  }
}

}  // namespace sudoku::engine
