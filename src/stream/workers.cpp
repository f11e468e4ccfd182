#include "stream/workers.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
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

#ifdef __linux__

namespace {

/// A container's share of the processor, rounded up to whole cores, or 0 if it has no limit.
std::size_t container_cores() {
  const int file = ::open("/sys/fs/cgroup/cpu.max", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  std::array<char, 64> text{};
  const bool is_read = ::read(file, text.data(), text.size() - 1) > 0;
  ::close(file);
  char* rest = nullptr;
  const std::size_t quota = std::strtoul(text.data(), &rest, 10);
  const std::size_t period = std::strtoul(rest, nullptr, 10);
  return is_read && period > 0 ? (quota + period - 1) / period : 0;
}

}  // namespace

std::size_t available_cores() {
  cpu_set_t allowed;
  const bool knows_affinity = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
  const std::size_t cores = knows_affinity ? static_cast<std::size_t>(CPU_COUNT(&allowed))
                                           : std::max(1U, std::thread::hardware_concurrency());
  const std::size_t quota = container_cores();
  return quota == 0 ? cores : std::min(cores, quota);
}

#else

std::size_t available_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

#endif

}  // namespace sudoku::stream
