#include "platform/threads/usable.hpp"

#ifndef _WIN32
#include <sched.h>
#include <sys/resource.h>
#endif

#include <algorithm>
#include <limits>
#include <thread>

#include "platform/threads/control_groups.hpp"

namespace sudoku::platform {
namespace {

std::size_t available_cores() {
  std::size_t cores = 0;
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = static_cast<std::size_t>(CPU_COUNT(&allowed));
#endif
  if (cores == 0) cores = std::max(1U, std::thread::hardware_concurrency());
  // Reading the quota takes longer than solving a small batch, so it is done once.
  static const std::optional<std::size_t> kQuota = quota_in_cores();
  return std::min(cores, kQuota.value_or(cores));
}

std::size_t threads_that_fit() {
#ifdef _WIN32
  // Windows has no limit on the addresses that a process may reserve.
  return std::numeric_limits<std::size_t>::max();
#else
  const auto limit_on = [](auto resource) {
    rlimit limit{};
    return ::getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
  };
  constexpr rlim_t kMegabyte = 1 << 20;
  const rlim_t stack_limit = limit_on(RLIMIT_STACK);
  const rlim_t stack = stack_limit == RLIM_INFINITY ? 8 * kMegabyte : stack_limit;
  // glibc reserves 64 MB of addresses for each thread's heap. Half of all is left for the data.
  const rlim_t by_addresses = limit_on(RLIMIT_AS) / 2 / (stack + 64 * kMegabyte);
  const rlim_t by_data = limit_on(RLIMIT_DATA) / 2 / (stack + 8 * kMegabyte);
  return 1 + std::min(by_addresses, by_data);
#endif
}

}  // namespace

std::size_t usable_threads(std::size_t wanted) {
  constexpr std::size_t kMostThreads = 1024;
  if (wanted == 1) return 1;
  return std::min({wanted != 0 ? wanted : available_cores(), threads_that_fit(), kMostThreads});
}

}  // namespace sudoku::platform
