// The searches for rare puzzles: the climbs of `generate`, and `neighbours`.
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

std::string pattern_of(std::string puzzle) {
  for (char& cell : puzzle) cell = cell == '0' || cell == '.' ? '.' : 'x';
  return puzzle;
}

/// Generates puzzles, and requires that `check` passes them with the same options.
void generate_and_check(std::size_t count, const std::string& request, const std::string& more) {
  CAPTURE(request);
  const std::string number = std::to_string(count);
  CHECK(run("sudoku generate " + number + " --seed 1 -f csv " + request +
            " | sudoku check --distinct --compare solution " + request + ' ' + more)
            .err.starts_with("sudoku: checked " + number + " puzzles: " + number + " ok; " +
                             number + " supplied solutions verified;"));
}

}  // namespace

TEST_CASE("generate climbs to few clues and high scores", "[cli][slow]") {
  generate_and_check(3, "--clues 17", "--minimal");
  generate_and_check(500, "--clues 18", "--minimal");
  generate_and_check(500, "--clues 19", "--minimal");
  generate_and_check(2, "--clues 18 --difficulty diabolical", "");
  generate_and_check(2, "--clues 18 --symmetry diagonal", "");
  generate_and_check(2, "--difficulty extreme", "--minimal");
}

TEST_CASE("generate climbs once the random attempts have given up", "[cli][slow]") {
  // Not one random attempt in a million has this few clues and this symmetry.
  generate_and_check(2, "--clues 20 --symmetry rotate180", "");
}

TEST_CASE("a climb depends only on its seed, and starts any longer one", "[cli][threads]") {
  for (const std::string& request : {std::string("--clues 18"), "--pattern " + kPuzzle}) {
    const std::string alone = run("sudoku generate 12 --seed 4 -j1 " + request).out;
    CHECK(split(alone).size() == 12);
    CHECK(
        alone ==
        run("sudoku generate 40 --seed 4 -j3 --kernel portable " + request + " | head -n 12").out);
  }
}

TEST_CASE("a climb gives the same bytes on every platform", "[cli][portable]") {
  CHECK(run("sudoku generate 3 --seed 1 --pattern " + kPuzzle + " | cksum").out ==
        "1163913196 246\n");
}

TEST_CASE("a climb with a rating or a symmetry depends only on its seed", "[cli][slow]") {
  for (const std::string request :
       {"--score 10+ --seed 5", "--clues 18 --symmetry diagonal --seed 1"}) {
    const std::string alone = run("sudoku generate 2 -j1 " + request).out;
    CHECK(split(alone).size() == 2);
    CHECK(alone == run("sudoku generate 2 -j3 " + request).out);
  }
}

TEST_CASE("a pattern may be a puzzle or a grid of x, in any layout", "[cli]") {
  const Shell shell;
  const std::string pattern = pattern_of(kPuzzle);
  const Finished made = shell.run("sudoku generate 30 --seed 1 --pattern " + pattern);
  REQUIRE(split(made.out).size() == 30);
  for (const std::string& puzzle : split(made.out)) CHECK(pattern_of(puzzle) == pattern);
  CHECK(holds(run("sudoku check --distinct --compare solution", made.out).err, "30 ok"));

  shell.write("puzzle.csv", "puzzle,solution\n" + kPuzzle + ',' + kSolution + '\n');
  shell.run("sudoku convert --blank x -f grid puzzle.csv > blanks.txt");
  shell.run("{ echo '# A box'; sudoku convert -f box puzzle.csv | tr 1-9 X; } > box.txt");
  for (const std::string& form :
       std::vector<std::string>{kPuzzle, "puzzle.csv", "blanks.txt", "box.txt", "- < box.txt"})
    CHECK(shell.run("sudoku generate 30 --seed 1 --pattern " + form).out == made.out);
  CHECK(shell
            .run("sudoku generate 2 --seed 1 --pattern box.txt --difficulty hard | sudoku rate | "
                 "cut -f 2")
            .out == "hard\nhard\n");
}

TEST_CASE("a pattern that cannot work is refused at once", "[cli]") {
  const std::string full(81, 'x');
  std::string columns = full;
  for (std::size_t row = 0; row < 9; ++row) columns[9 * row + 3] = columns[9 * row + 5] = '.';
  const std::vector<std::pair<std::string, std::string>> cases{
      {full.substr(65) + kEmpty.substr(16), "the pattern has 16 cells"},
      {kEmpty, "the pattern has 0 cells"},
      {kEmpty.substr(63) + full.substr(18), "leaves row 1 and row 2 empty"},
      {columns, "leaves column 4 and column 6 empty"},
      {full.substr(1), "80 cells, expected 81"},
      {kPuzzle + " --clues 17-20", "not the number of clues"},
      {kPuzzle + " --symmetry mirror", "lacks that symmetry"},
      {kPuzzle + " --solved", "--solved"},
      {"-", "it has 2 grids"},
      {"missing.txt", "missing.txt"}};
  for (const auto& [arguments, message] : cases) {
    const Finished result = run("sudoku generate --pattern " + arguments, kPuzzle + '\n' + kPuzzle);
    CAPTURE(arguments, result.err);
    CHECK((result.status == 2 && result.out.empty() && holds(result.err, message)));
  }
}

TEST_CASE("neighbours takes the requirements of filter", "[cli]") {
  const std::string parents = run("sudoku generate 3 --seed 4 --symmetry diagonal").out;
  const std::string all = run("sudoku neighbors", parents).out;
  for (const std::string wish : {"--minimal", "--score 2-4.2", "--symmetry diagonal", "--distinct",
                                 "--distinct --compare solution"}) {
    CAPTURE(wish);
    const std::string kept = run("sudoku neighbours -j3 " + wish, parents + parents).out;
    CHECK((!kept.empty() && kept.size() < 2 * all.size()));
    CHECK((kept == run("sudoku filter " + wish, all + all).out));
  }
  const Shell shell;
  shell.write("known.txt", all.substr(82));
  CHECK(shell.run("sudoku neighbours --exclude known.txt", parents).out == all.substr(0, 82));
  const std::string clues = " --clues " + std::to_string(count_givens(grid_of(all.substr(0, 81))));
  CHECK((run("sudoku neighbours" + clues, parents).out == run("sudoku filter" + clues, all).out));
}

TEST_CASE("neighbours names the parent, and its tables read back", "[cli]") {
  const std::vector<std::string> rows = split(run("sudoku neighbours -f csv", kPuzzle).out);
  CHECK(rows.at(0) == "puzzle,solution,parent,status");
  CHECK(rows.at(1).ends_with(',' + kDotted + ",ok"));
  CHECK(holds(run("sudoku neighbours -f json", kPuzzle).out, R"("parent":")" + kDotted + "\"}\n"));
  for (const std::string format : {"csv", "json"})
    CHECK(run("sudoku neighbours -f " + format + " | sudoku check", kPuzzle).status == 0);
}

TEST_CASE("neighbours refuses what would take days, and goes on after a bad record", "[cli]") {
  const Finished huge = run("sudoku neighbours --minus 5 --plus 5", kPuzzle);
  CHECK((huge.status == 2 && holds(huge.err, "{-5+5} would try about") && holds(huge.err, "e+14")));
  // The number of clues shows that these two have no result, so they end without a search.
  const Finished none = run(
      "sudoku neighbours --minus 4 --plus 3 --clues 17 && sudoku neighbours --minus 12 --plus 0 " +
          kPuzzle,
      kPuzzle);
  CHECK((none.status == 0 && none.out.empty() && none.err.empty()));
  const Finished mixed = run("sudoku neighbours --same-cells", kPuzzle.substr(1) + '\n' + kPuzzle);
  CHECK(mixed.status == 2);
  CHECK(mixed.out == "invalid\n" + run("sudoku neighbours --same-cells", kPuzzle).out);
  CHECK(pattern_of(split(mixed.out).at(1)) == pattern_of(kPuzzle));
  CHECK(holds(run("sudoku convert -f marks | sudoku neighbours", kPuzzle).err, "not pencil marks"));
}

TEST_CASE("minimize with a seed does not favour an empty first row", "[cli]") {
  const std::string grids = run("sudoku generate 1000 --solved --seed 1").out;
  const std::string minimal = run("sudoku minimize --seed 1 -j1", grids).out;
  const auto has_empty_top = [](const std::string& line) { return line.starts_with("........."); };
  CHECK(std::ranges::count_if(split(minimal), has_empty_top) < 50);
  CHECK(run("sudoku filter --minimal | sudoku", minimal).out == grids);
  CHECK(run("sudoku minimize --seed 1 -j3", grids).out == minimal);
  CHECK(run("sudoku minimize --seed 2", grids).out != minimal);
}

TEST_CASE("count --estimate writes three numbers", "[cli]") {
  CHECK(run("sudoku count --estimate", kTwoSolutions + '\n' + kClashing).out ==
        "2\t2\t2\n0\t0\t0\n");
  CHECK(run("sudoku count --estimate -q -f csv", kPuzzle + '\n' + kPuzzle.substr(1)).out ==
        "puzzle,count,low,high\n" + kDotted + ",1,1,1\n,,,invalid\n");
}

TEST_CASE("an estimate is the same on any number of threads", "[cli][slow]") {
  const std::string alone = run("sudoku count --estimate -j1 -f json", kEmpty).out;
  CHECK((holds(alone, R"("count":6.6)") && holds(alone, R"(e+21,"exact":false})")));
  CHECK(alone == run("sudoku count --estimate -j3 -f json", kEmpty).out);
}

}  // namespace sudoku::test
