#include <array>
#include <span>

#include "support/catch.hpp"
#include "support/co_process.hpp"
#include "support/process.hpp"

namespace sudoku::test {

TEST_CASE("every sample is read as expected.tsv says, whole and a byte at a time", "[cli][slow]") {
  const std::string folder = SUDOKU_TESTS "/input/formats/";
  const std::vector<std::string> rows = split(content_of(folder + "expected.tsv"));
  REQUIRE(rows.size() > 60);
  for (const std::string& row : std::span(rows).subspan(1)) {
    const std::vector<std::string> expected = split(row + '\t', '\t');
    CAPTURE(expected[0]);
    const Finished whole = run("sudoku convert --format line < '" + folder + expected[0] + "'");
    CHECK(whole.status == std::stoi(expected[1]));
    CHECK(split(whole.out) == split(expected[2] == "*" ? "invalid" : expected[2], ' '));
    CHECK((expected[3].empty() ? whole.err.empty() : holds(whole.err, expected[3])));

    // `cat` goes on reading after a refusal, so that sending never fails.
    CoProcess trickled("sudoku convert --format line 2>/dev/null; cat >/dev/null");
    for (const char& byte : content_of(folder + expected[0])) {
      trickled.send({&byte, 1});
      trickled.wait_until_read();
    }
    trickled.end_input();
    CHECK(trickled.receive(whole.out.size() + 1) == whole.out);
  }
}

TEST_CASE("every sample of records gets the verdicts that expected.tsv says", "[cli]") {
  const std::string folder = SUDOKU_TESTS "/input/records/";
  const std::vector<std::string> rows = split(content_of(folder + "expected.tsv"));
  REQUIRE(rows.size() > 35);
  for (const std::string& row : std::span(rows).subspan(1)) {
    std::vector<std::string> expected = split(row + '\t', '\t');
    CAPTURE(expected[0]);
    const std::string file = " < '" + folder + expected[0] + "'";
    const Finished checked = run("sudoku check" + file);
    CHECK(checked.status == std::stoi(expected[1]));
    CHECK(holds(checked.out + checked.err, expected[4]));
    const std::array commands{"sudoku check -f csv" + file + " | tail -n +2 | cut -d , -f 3",
                              "sudoku convert -f line" + file};
    for (std::size_t i = 0; i < commands.size(); ++i) {
      // `*` is anything, and `invalid+` allows for several, where one is what we write.
      std::erase(expected[2 + i], '+');
      if (expected[2 + i] != "*") CHECK(split(run(commands[i]).out) == split(expected[2 + i], ' '));
    }
  }
}

}  // namespace sudoku::test
