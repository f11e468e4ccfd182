#include "platform/resources.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <thread>

#include "platform/posix/control_groups.hpp"

namespace sudoku::platform {
namespace {

std::size_t cores_by_affinity() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return static_cast<std::size_t>(CPU_COUNT(&allowed));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

std::size_t available_cores() {
  const std::size_t cores = cores_by_affinity();
  return std::min(cores, quota_in_cores().value_or(cores));
}

std::size_t threads_that_fit() {
  const auto limit_on = [](auto resource) {
    rlimit limit{};
    return ::getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
  };
  constexpr rlim_t kMegabyte = 1 << 20;
  const rlim_t stack =
      limit_on(RLIMIT_STACK) == RLIM_INFINITY ? 8 * kMegabyte : limit_on(RLIMIT_STACK);
  // glibc reserves 64 MB of addresses for each thread's heap. Half of all is left for the data.
  const rlim_t by_addresses = limit_on(RLIMIT_AS) / 2 / (stack + 64 * kMegabyte);
  const rlim_t by_data = limit_on(RLIMIT_DATA) / 2 / (stack + 8 * kMegabyte);
  return 1 + std::min(by_addresses, by_data);
}

}  // namespace sudoku::platform
