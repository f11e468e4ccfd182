#include <sys/socket.h>
#include <unistd.h>

#include <atomic>

#include "platform/resources.hpp"
#include "stream/file.hpp"
#include "stream/ordered_output.hpp"
#include "stream/workers.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace sudoku::test {

TEST_CASE("pages come out in order, and no worker gets far ahead", "[stream][threads]") {
  constexpr std::uint64_t kPages = 3000;
  std::string published;
  std::atomic<std::uint64_t> next = 0;
  std::uint64_t greatest_lead = 0;
  stream::OrderedOutput ordered(4, [&](const stream::Page& page) {
    published += output::PageJoiner().join(page).answers;
    greatest_lead = std::max(greatest_lead, next - published.size() / 2);
  });
  stream::Workers(4, [&](stream::Workers& workers) {
    workers.recruit();
    for (std::uint64_t index = next++; index < kPages; index = next++) {
      text::Buffer& out = ordered.open(index).start_line() << static_cast<char>('a' + index % 26);
      if (index % 7 == 0) ordered.flush(index);
      out << ' ';
      ordered.close(index);
    }
  }).run();

  std::string expected;
  for (std::uint64_t index = 0; index < kPages; ++index) {
    (expected += static_cast<char>('a' + index % 26)) += ' ';
  }
  CHECK(published == expected);
  CHECK(greatest_lead <= 16);
}

TEST_CASE("no thread starts unless it is recruited", "[stream][threads]") {
  std::atomic<int> loops = 0;
  stream::Workers(8, [&](stream::Workers&) { ++loops; }).run();
  CHECK(loops == 1);
}

TEST_CASE("a read error that follows many bytes is not lost", "[stream]") {
  std::array<int, 2> ends{};
  REQUIRE(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
  // To close an end that has bytes waiting resets the other.
  REQUIRE_FALSE(platform::write_all(platform::Descriptor{ends[0]}, "unread"));
  REQUIRE_FALSE(platform::write_all(platform::Descriptor{ends[1]}, std::string(5000, '1')));
  ::close(ends[1]);
  const int standard_input = ::dup(STDIN_FILENO);
  ::dup2(ends[0], STDIN_FILENO);
  stream::InputFile file("-");
  std::string room(10'000, ' ');
  CHECK(file.read_available(room) == 5000);
  CHECK_THROWS_AS(file.read_available(room), stream::InputError);
  ::dup2(standard_input, STDIN_FILENO);
  ::close(standard_input);
  ::close(ends[0]);
}

TEST_CASE("the quota is the least of all control groups above the process", "[stream]") {
  const auto quota = [](const std::string& groups, const std::string& files) {
    const Shell shell;
    shell.run(
        "mkdir -p proc/self sys/fs/cgroup/a/b sys/fs/cgroup/cpu/a/b; cat > proc/self/cgroup; cd "
        "sys/fs/cgroup; " +
            files,
        groups);
    return platform::quota_in_cores(split(shell.run("pwd").out)[0]).value_or(0);
  };
  CHECK(quota("0::/a/b\n", "echo max 100000 > a/b/cpu.max") == 0);
  CHECK(quota("0::/a/b\n", "echo 800 100 > a/b/cpu.max; echo 250 100 > a/cpu.max") == 3);
  CHECK(quota("0::/\n", "echo 50 100 > cpu.max") == 1);
  const std::string version_1 = "5:cpuset:/c\n4:cpu,cpuacct:/a/b\n0::/\n";
  CHECK(quota(version_1, "cd cpu/a; echo -1 > cpu.cfs_quota_us; echo 100 > cpu.cfs_period_us") ==
        0);
  CHECK(quota(version_1, "cd cpu/a; echo 200 > cpu.cfs_quota_us; echo 100 > cpu.cfs_period_us") ==
        2);
  CHECK(quota("3:cpu:/docker/1f\n",
              "cd cpu; echo 400 > cpu.cfs_quota_us; echo 100 > cpu.cfs_period_us") == 4);
}

}  // namespace sudoku::test
