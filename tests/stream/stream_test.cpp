#include <atomic>

#include "stream/ordered_output.hpp"
#include "stream/workers.hpp"
#include "support/catch.hpp"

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

}  // namespace sudoku::test
