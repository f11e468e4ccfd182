#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("check names the file, the line, the word and the reason", "[cli]") {
  const Shell shell;
  shell.write("bank.csv", "puzzle,solution\n" + kPuzzle + ',' + kSolution + '\n' +  //
                              kPuzzle + ",54" + kSolution.substr(2) + '\n' +        //
                              kPuzzle + ',' + kSolution.substr(0, 40) + '\n' +      //
                              kExtreme + ',' + kSolution + '\n' + kTwoSolutions + ",\n");
  const Finished result = shell.run("sudoku check bank.csv");
  CHECK(result.out ==
        "bank.csv:3: wrong-solution: the solution has two 4s in column 2 (r1c2, r8c2)\n"
        "bank.csv:4: wrong-solution: the solution is damaged: 40 cells, expected 81\n"
        "bank.csv:5: wrong-solution: r1c1 is 4 in the solution, but the puzzle gives 8\n"
        "bank.csv:6: multiple: more than one solution: r1c3 can be 1 or 2\n");
  CHECK(result.err ==
        "sudoku: bank.csv:6: warning: 'solution' is empty; --no-strict lets a puzzle go without "
        "its solution\n"
        "sudoku: checked 5 puzzles: 1 ok, 1 multiple, 3 wrong-solution; 1 supplied solution "
        "verified; failed on 1 warning; puzzles from 'puzzle'; answers from 'solution'\n");
  CHECK(result.status == 2);
  CHECK(shell.run("sudoku check --no-strict bank.csv").status == 1);
}

TEST_CASE("check does not pass on nothing", "[cli]") {
  CHECK(run("sudoku check").status == 2);
  CHECK(run("sudoku check", "# no puzzles\n").status == 2);
  const Finished sound = run("sudoku check -q", kPuzzle);
  CHECK(sound.status == 0);
  CHECK((sound.out + sound.err).empty());
}

TEST_CASE("options add requirements", "[cli]") {
  CHECK(run("sudoku check --allow-multiple", kTwoSolutions + ',' + kSolution).status == 0);
  CHECK(run("sudoku check --allow-multiple", kClashing).status == 1);
  CHECK(run("sudoku check --clues 21", kExtreme).status == 0);
  CHECK(run("sudoku check --clues 22-30", kExtreme).out ==
        "<stdin>:1: clue-count: 21 clues, expected 22 to 30\n");
  CHECK(run("sudoku check --minimal", kSolution + '\n' + kExtreme).out ==
        "<stdin>:1: not-minimal: the 4 in r1c1 can go\n");
  CHECK(run("sudoku check --difficulty hard,extreme", kSolution + '\n' + kExtreme).out ==
        "<stdin>:1: difficulty: easy (0.0, none)\n");
}

TEST_CASE("--distinct finds equivalents in earlier inputs", "[cli]") {
  const Shell shell;
  shell.write("old.txt", kExtreme + '\n' + kPuzzle + '\n');
  const Finished result = shell.run(
      "sudoku shuffle old.txt | tail -n 1 > new.txt; sudoku check --distinct old.txt new.txt");
  CHECK(result.out == "new.txt:1: duplicate: equivalent to old.txt:2\n");
}

TEST_CASE("--distinct keeps the first of each puzzle, on any number of threads", "[cli][threads]") {
  const Shell shell;
  const std::string firsts = shell.run("sudoku generate 300 --seed 1 | tee firsts").out;
  CHECK((shell
             .run("sudoku shuffle --copies 9 firsts | cat firsts - > all; sudoku filter --distinct "
                  "-j4 all")
             .out == firsts));
}

TEST_CASE("a strange file name stays text in every format", "[cli]") {
  const Shell shell;
  shell.write("a\"b,\n\x1b.txt", kClashing);
  CHECK(shell.run("sudoku a*").err.starts_with("sudoku: a\"b,\\x0a\\x1b.txt:1: "));
  CHECK(shell.run("sudoku check a*").out.starts_with("a\"b,\\x0a\\x1b.txt:1: unsolvable: "));
  CHECK(shell.run("sudoku check -f json a*")
            .out.starts_with(R"({"file":"a\"b,\u000a\u001b.txt","line":1,)"));
  CHECK(shell.run("sudoku check -f github a*").out ==
        "::error file=a\"b%2C%0A\\x1b.txt,line=1,title=unsolvable::a\"b,%0A\\x1b.txt:1: "
        "unsolvable: two 5s in row 1 "
        "(r1c1, r1c2)\n");
}

TEST_CASE("no failure is invisible on GitHub", "[cli]") {
  const Shell shell;
  shell.write("good", kPuzzle);
  shell.write("empty", "");
  const Finished result = shell.run("sudoku check -f github good empty missing");
  CHECK(result.out ==
        "::error file=empty,title=sudoku::empty: it is empty\n"
        "::error file=missing,title=sudoku::missing: No such file or directory\n");
  CHECK(result.err.starts_with("sudoku: empty: warning: it is empty\n"));
  CHECK(shell.run("sudoku check -f github empty").out ==
        "::error title=sudoku::no puzzles to check\n");
  CHECK(shell.run("sudoku check -f github --solutions empty good")
            .out.ends_with("::error title=sudoku::empty has 0 records for 1 puzzle\n"));
  for (const std::string option : {"--exclude missing", "--exclude empty", "--solutions missing"})
    CHECK(shell.run("sudoku check -f github good " + option).out.starts_with("::error title="));
  CHECK(run("yes " + kClashing + " | head -n 11 | sudoku check -f github")
            .out.ends_with("::notice title=sudoku::11 failures in all; the log lists every one\n"));
}

TEST_CASE("filter keeps records as they are, under their header", "[cli]") {
  const std::string good = "1;\"" + kPuzzle + "\";nice\n";
  const std::string bad = "2;" + kTwoSolutions + ";\n";
  const Shell shell;
  shell.write("bank.csv", "id;data;note\n" + good + bad);
  CHECK(shell.run("sudoku filter bank.csv bank.csv").out == "id;data;note\n" + good + good);
  const Finished inverted = shell.run("sudoku filter --invert bank.csv");
  CHECK(inverted.out == "id;data;note\n" + bad);
  CHECK(inverted.status == 0);
  CHECK(run("sudoku filter", kClashing).status == 0);
  CHECK(run("sudoku filter", kPuzzle.substr(1)).status == 2);
}

TEST_CASE("filter reproduces grids and JSON lines", "[cli]") {
  for (const char* sample : {"grid-qqwing.txt", "grid-unicode-box.txt", "grid-blank-line-bands.txt",
                             "sheet-labels.csv", "json-lines.jsonl", "pencilmark-grid.txt"}) {
    const std::string input = content_of(std::string(SUDOKU_TESTS "/input/formats/") + sample);
    CHECK(run("sudoku filter", input).out == input);
  }
}

}  // namespace sudoku::test
