#include "platform/threads/control_groups.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

namespace sudoku::platform {
namespace {

/// Returns the start of a small file, or nothing if it cannot be read. A C++ stream is not used,
/// because linking one makes every run slower to start.
std::string content_of(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "r");
  if (file == nullptr) return {};
  std::array<char, 4096> text{};
  const std::size_t size = std::fread(text.data(), 1, text.size(), file);
  return {text.data(), std::fclose(file) == 0 ? size : 0};
}

/// Returns the quota of one control group, in cores. A group without a quota has "max" in version 2
/// of the interface, and -1 in version 1.
std::optional<std::size_t> quota_of(const std::string& folder, bool is_version_2) {
  std::string text = content_of(folder + (is_version_2 ? "/cpu.max" : "/cpu.cfs_quota_us"));
  if (text.empty() || text[0] < '0' || text[0] > '9') return std::nullopt;
  if (!is_version_2) text += ' ' + content_of(folder + "/cpu.cfs_period_us");
  char* rest = nullptr;
  const std::size_t quota = std::strtoul(text.c_str(), &rest, 10);
  const std::size_t period = std::strtoul(rest, nullptr, 10);
  return quota > 0 && period > 0 ? std::optional((quota + period - 1) / period) : std::nullopt;
}

}  // namespace

std::optional<std::size_t> quota_in_cores(const std::string& root) {
  std::optional<std::size_t> least;
  const std::string groups = content_of(root + "/proc/self/cgroup");
  // Each line is NUMBER:CONTROLLERS:PATH, and version 2 names no controllers.
  for (std::size_t start = 0, end = 0; start < groups.size(); start = end + 1) {
    end = std::min(groups.find('\n', start), groups.size());
    std::string line = groups.substr(start, end - start);
    line.erase(0, line.find(':') + 1);
    const std::string controllers = ',' + line.substr(0, line.find(':')) + ',';
    const bool is_version_2 = line.starts_with(':');
    if (!is_version_2 && controllers.find(",cpu,") == std::string::npos) continue;
    const std::string mount = root + (is_version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    // A container may see its own group as the top one, whatever the path says.
    for (std::string path(line.substr(line.find(':') + 1));; path.resize(path.rfind('/'))) {
      if (const auto quota = quota_of(mount + path, is_version_2))
        least = std::min(*quota, least.value_or(*quota));
      if (path.size() <= 1 || path.find('/') == std::string::npos) break;
    }
  }
  return least;
}

}  // namespace sudoku::platform
