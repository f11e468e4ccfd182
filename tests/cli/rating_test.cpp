// Choosing puzzles by their ratings, and the facts about those.
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("hard puzzles get Sudoku Explainer's scores", "[cli]") {
  CHECK(run("sudoku rate",
            "100200003040000050003006700002000008030070040900000100008400600050000020600003009")
            .out == "9.7\tdiabolical\tdynamic forcing chain plus\n");
  CHECK(run("sudoku rate", kExtreme).out == "10.7\textreme\tnested forcing chain\n");
}

TEST_CASE("--score and --technique choose what rate would show", "[cli]") {
  const Shell shell;
  shell.run("sudoku generate 600 --seed 8 > bank && sudoku rate bank | paste bank - > rated");
  for (const auto& [option, condition] : std::vector<std::pair<std::string, std::string>>{
           {"--score 4.2", "$2 == 4.2"},
           {"--score 7-8.5", "$2 >= 7 && $2 <= 8.5"},
           {"--technique XY-Wing,'naked pair'", "$4 ~ /^(XY-wing|naked pair)$/"},
           {"--technique x-chain --difficulty diabolical", "$4 == \"X-chain\""}}) {
    CAPTURE(option);
    const std::string expected = shell.run("awk -F '\t' '" + condition + " {print $1}' rated").out;
    REQUIRE(split(expected).size() >= 3);
    CHECK(shell.run("sudoku filter bank " + option).out == expected);
    CHECK(shell
              .run("sudoku generate 3 --seed 8 " + option +
                   " | sudoku annotate --add score,level,technique | awk -F '\t' '" + condition +
                   "' | wc -l")
              .out.ends_with("3\n"));
    CHECK(shell.run("sudoku check -q " + option, expected).status == 0);
    CHECK(shell.run("sudoku check -q bank " + option).status == 1);
  }
}

TEST_CASE("a rating that cannot be asked for is a usage error", "[cli]") {
  for (const std::string command : {"sudoku generate ", "sudoku check ", "sudoku filter "}) {
    CHECK(holds(run(command + "--technique y-wing", kPuzzle).err, "xy-wing, xyz-wing"));
    CHECK(holds(run(command + "--score 8-7", kPuzzle).err, "smaller number first"));
    CHECK(holds(run(command + "--score 4.25", kPuzzle).err, "in tenths"));
    const Finished senseless = run(command + "--technique x-wing --difficulty easy", kPuzzle);
    CHECK(holds(senseless.err, "no rating meets"));
    CHECK(senseless.status == 2);
  }
}

TEST_CASE("a fact does not depend on the facts beside it", "[cli]") {
  const Shell shell;
  shell.run(
      "sudoku generate 80 --seed 10 > bank; sudoku generate 6 --seed 10 --score 8.3-9 >> bank");
  std::string separately = "paste bank";
  for (const std::string fact : {"level", "score", "technique", "pearl", "effort", "techniques"}) {
    shell.run("sudoku annotate bank --add " + fact + " | cut -f 2 > " + fact);
    separately += ' ' + fact;
  }
  const std::string together =
      shell.run("sudoku annotate bank --add level,score,technique,pearl,effort,techniques").out;
  CHECK(split(together).size() == 86);
  CHECK(together == shell.run(separately).out);
}

TEST_CASE("annotate adds the opening, the techniques and the effort", "[cli]") {
  // kExtreme opens with a chain, and places its first digit only after its hardest.
  CHECK(run("sudoku annotate --add pearl,diamond | cut -f 2-", kExtreme + '\n' + kPuzzle).out ==
        "10.7\t9.7\n1.2\t1.2\n");
  CHECK(holds(run("sudoku annotate --add techniques -f json", kSolution.substr(0, 80) + '.').out,
              R"("techniques":{"last cell":1})"));
  CHECK(run("sudoku annotate --add techniques -f json | sudoku check --verify techniques", kPuzzle)
            .status == 0);
  const std::string efforts =
      run("sudoku generate 20 --seed 9 --score 1.2 | sudoku annotate --add effort | cut -f 2 | "
          "sort -u")
          .out;
  CHECK(split(efforts).size() > 15);
}

}  // namespace sudoku::test
