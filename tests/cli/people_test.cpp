// Hints and typos for a player, a bank for an app, and partial credit for a grader.
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("hint gives the next digit, or names mistakes without their digits", "[cli]") {
  const Finished first = run("sudoku hint " + kPuzzle);
  CHECK((first.status == 0 &&
         first.out.starts_with("<argument>:1: the next digit, in 1 step\n  1. ")));
  CHECK(holds(run("sudoku explain --hint " + kPuzzle).out, first.out));
  // The solution that a bank has beside a puzzle is no progress.
  CHECK(run("sudoku hint " + kPuzzle + ',' + kSolution).out == first.out);

  const std::string progress = kSolution.substr(0, 80) + '.';
  CHECK(holds(run("sudoku hint " + kPuzzle + " -", progress).out, "so r9c9 is 2."));
  CHECK(run("sudoku hint " + kPuzzle + ' ' + kSolution).out == "<argument>:1: the grid is full\n");
  const Finished wrong = run("sudoku hint " + kPuzzle + " 54" + kPuzzle.substr(2));
  CHECK((wrong.status == 1 && wrong.err.empty()));
  CHECK(wrong.out == "<argument>:1: wrong-solution: r1c1 and r1c2 are wrong\n");
}

TEST_CASE("explain names a moved clue first", "[cli]") {
  const std::string typed =
      ".....2.5..7.3...649.......8..37.6..55..1.8..96..4.51..2.......676...1.9..31......";
  CHECK(holds(run("sudoku explain", typed).out, "solution:\n  the 2 in r1c6 belongs in r1c7\n"));
  const std::string json = run("sudoku explain -f json", typed).out;
  CHECK(holds(json, R"("suggestions":[{"kind":"moved","text":"the 2 in r1c6 belongs in r1c7",)"
                    R"("set":[{"cell":"r1c6","digit":0},{"cell":"r1c7","digit":2}]},)"));
  CHECK_FALSE(holds(json, "typos"));
}

TEST_CASE("--per-level makes N of each level, all with different solutions", "[cli][threads]") {
  const std::string request =
      "sudoku generate 8 --per-level --difficulty hard,easy --clues 30-34 --seed 1 --add "
      "index=id,level -f csv";
  const std::string bank = run(request + " -j1").out;
  const std::vector<std::string> rows = split(bank);
  REQUIRE(rows.size() == 17);
  CHECK(rows[0] == "puzzle,solution,id,level");
  for (std::size_t id = 1; id <= 16; ++id)
    CHECK(rows[id].ends_with(',' + std::to_string(id) + (id <= 8 ? ",easy" : ",hard")));
  CHECK(holds(run("sudoku check --distinct --compare solution --verify level", bank).err,
              "16 ok; 16 supplied solutions verified"));
  CHECK(run(request + " -j3").out == bank);
}

TEST_CASE("generate --add gives what annotate gives", "[cli]") {
  // `duplicate-of` is empty for all of them, but it makes the batches take turns.
  const std::string facts = " --add index,clues,score,symmetry,duplicate-of,solution=s";
  for (const std::string request :
       {"600 --seed 2", "20 --seed 2 --clues 23", "20 --seed 2 --clues 18"}) {
    const std::string added = run("sudoku generate -j3 " + request + facts).out;
    CHECK(split(added).size() == std::stoul(request));
    CHECK((added == run("sudoku generate " + request + " | sudoku annotate" + facts).out));
  }
}

TEST_CASE("json-array has the objects of json in one document", "[cli]") {
  const Shell shell;
  shell.run("sudoku generate 3000 --seed 1 > bank.txt");
  for (const std::string command :
       {"solve bank.txt", "filter --clues 21 bank.txt", "generate 5 --seed 1 --clues 22"}) {
    std::string items;
    for (const std::string& line : split(shell.run("sudoku " + command + " -f json").out))
      items += (items.empty() ? "\n" : ",\n") + line;
    CHECK((shell.run("sudoku " + command + " -j3 -f json-array").out == '[' + items + "\n]\n"));
  }
  CHECK(run("sudoku -f json-array").out == "[\n]\n");
}

TEST_CASE("annotate --replace overwrites fields where they are", "[cli]") {
  const std::string& p = kPuzzle;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Clues,puzzle,note\n1," + p + ",a\n\"2\"," + p + ",b\n",
       "Clues,puzzle,note,count\n28," + p + ",a,1\n\"28\"," + p + ",b,1\n"},
      {"puzzle;count;clues\r\n" + p + ";\"a;b\";\r\n" + p + ";;\r\n",
       "puzzle;count;clues\r\n" + p + ";\"1\";28\r\n" + p + ";1;28\r\n"},
      {"| puzzle | clues |\n| --- | --- |\n| " + p + " | 3 |\n",
       "| puzzle | clues | count |\n| --- | --- | --- |\n| " + p + " | 28 | 1 |\n"},
      {R"({"clues": [1, {"a": "}"}], "puzzle": ")" + p + R"(", "old": {"count": 5}})" + '\n',
       R"({"clues": 28, "puzzle": ")" + p + R"(", "old": {"count": 5}, "count": 1})" + '\n'},
      {R"([{"count":NaN,"puzzle":")" + p + R"(","\u0063lues":"x"}])" + '\n',
       R"([{"count":1,"puzzle":")" + p + R"(","\u0063lues":28}])" + '\n'}};
  for (const auto& [before, after] : cases) {
    const Finished result = run("sudoku annotate -q --replace --add clues,count", before);
    CHECK(result.status == 0);
    CHECK(result.out == after);
    CHECK(holds(run("sudoku annotate --add clues,count", before).err, "--replace"));
  }
}

TEST_CASE("a bank that is rated again stays the same", "[cli]") {
  for (const std::string format : {"csv", "json", "json-array"}) {
    const std::string bank = run("sudoku generate 700 --seed 3 --add clues,level -f " + format).out;
    CHECK((
        run("sed 's/medium/old/' | sudoku annotate -j3 --replace --add level,solution", bank).out ==
        bank));
  }
}

TEST_CASE("partial credit tells a near miss from an empty reply", "[cli]") {
  const auto credit = [](const std::string& puzzle, const std::string& reply) {
    return run("sudoku annotate -f line --solution-field reply --add right,wrong,unfilled,accuracy "
               "| cut -f 2-",
               R"({"puzzle":")" + puzzle + R"(","reply":")" + reply + "\"}")
        .out;
  };
  CHECK(credit(kPuzzle, "I get " + kSolution) == "53\t0\t0\t1.0000\n");
  CHECK(credit(kPuzzle, "9" + kSolution.substr(1)) == "52\t1\t0\t0.9811\n");
  CHECK(credit(kPuzzle, "94" + kPuzzle.substr(2, 70) + kSolution.substr(72)) ==
        "8\t2\t43\t0.1509\n");
  CHECK(credit(kPuzzle, "Sorry.") == "0\t0\t53\t0.0000\n");
  CHECK(credit(kPuzzle, "") == "0\t0\t53\t0.0000\n");
  CHECK(credit(kTwoSolutions, kSolution) == "4\t0\t0\t1.0000\n");
  CHECK(credit(kClashing, kSolution) == "\t\t\t\n");
}

}  // namespace sudoku::test
