// `solve`, `count`, `check` and `filter` have a quicker way for long runs of plain lines. It must
// write what the general way writes, which `--lines` and `--clues 0-81` force without changing any
// answer.
#include "sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

/// Returns several chunks of lines. All the puzzles have one solution, except in the middle third.
std::vector<std::string> long_run_of_lines() {
  std::vector<std::string> lines;
  const std::vector<SolvedPuzzle> sound = minimal_puzzles(50, 80);
  const std::vector<Grid> assorted = assorted_grids(97, 80);
  for (std::size_t i = 0; i < 12'000; ++i) {
    const bool is_mixed = i > 4500 && i < 7000 && i % 7 < 3;
    lines.push_back(
        to_string(is_mixed ? assorted[i % assorted.size()] : sound[i % sound.size()].puzzle));
  }
  // The lanes give up on these traps.
  const std::vector<std::string> traps = split(content_of(SUDOKU_TESTS "/engine/traps.txt"));
  for (std::size_t i = 0; i < traps.size(); ++i) {
    if (traps[i].find(' ') == kCells && traps[i][0] != '#')
      lines[6000 + i] = to_string(grid_of(traps[i].substr(0, kCells)));
  }
  return lines;
}

std::string joined(const std::vector<std::string>& lines, std::string_view line_end) {
  std::string text;
  for (const std::string& line : lines) text.append(line).append(line_end);
  return text;
}

void check_same_as_general_way(const Shell& shell) {
  for (const std::string command :
       {"solve", "solve --unique", "count --limit 1", "count --limit 2", "count --limit 12",
        "check --no-strict", "check --allow-multiple", "filter", "filter --invert",
        "filter --allow-multiple --keep-fields"}) {
    const bool has_requirements = command.starts_with("check") || command.starts_with("filter");
    const Finished general = shell.run("sudoku " + command + " bank" +
                                       (has_requirements ? " --clues 0-81" : " --lines"));
    REQUIRE(general.out.size() > 100);
    for (const std::string threads : {" -j1", " -j3"}) {
      CAPTURE(command, threads);
      const Finished quick = shell.run("sudoku " + command + " bank" + threads);
      CHECK((quick.out == general.out));
      CHECK((quick.err == general.err));
      CHECK(quick.status == general.status);
    }
  }
}

}  // namespace

TEST_CASE("plain lines get the same answers by the quick way", "[cli][threads]") {
  const Shell shell;
  shell.write("bank", joined(long_run_of_lines(), "\n"));
  check_same_as_general_way(shell);
}

TEST_CASE("the quick way copes with other blanks and line ends", "[cli][slow]") {
  for (const char blank : {'0', '_', 'x'}) {
    CAPTURE(blank);
    std::string text = joined(long_run_of_lines(), blank == '0' ? "\r\n" : "\n");
    std::ranges::replace(text, '.', blank);
    const Shell shell;
    shell.write("bank", text);
    check_same_as_general_way(shell);
  }
}

TEST_CASE("filter copies no empty lines from between plain lines", "[cli]") {
  const Shell shell;
  const std::vector<std::string> lines(5000, kDotted);
  shell.write("bank", joined(lines, "\n\n"));
  CHECK((shell.run("sudoku filter bank").out == joined(lines, "\n")));
}

TEST_CASE("one wrong byte among plain lines is found, wherever it is", "[cli]") {
  const Shell shell;
  const std::string sound = joined(std::vector(3000, kDotted), "\n");
  // Each of these bytes ends in the same four bits as a digit or a blank.
  for (const auto& [column, byte] : std::vector<std::pair<std::size_t, char>>{
           {0, 'a'}, {15, 'N'}, {40, 'I'}, {64, '\xb1'}, {80, 'q'}, {81, '1'}}) {
    CAPTURE(column);
    std::string text = sound;
    text[2000 * (kCells + 1) + column] = byte;
    shell.write("bank", text);
    const Finished result = shell.run("sudoku solve bank");
    CHECK(result.status == 2);
    CHECK(split(result.out).at(2000) == "invalid");
    CHECK(holds(result.err, "bank:2001"));
  }
}

}  // namespace sudoku::test
