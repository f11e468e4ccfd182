#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("a puzzle is answered in the layout that it came in", "[cli][portable]") {
  const Finished rows =
      run("printf '%s\\n' .98...... ....7.... ....15... 1........ ...2....9 ...9.6.82 .......3. "
          "5.1...... ...4...2. | sudoku");
  CHECK(rows.out ==
        "798624315\n315879246\n264315978\n129587463\n683241759\n457936182\n942158637\n531762894\n87"
        "6493521\n");
  const Finished line = run("echo " + kPuzzle + " | sudoku");
  CHECK(line.out == kSolution + '\n');
  CHECK(line.err.empty());
  CHECK(line.status == 0);
}

TEST_CASE("each record gets one answer, and each failure a reason", "[cli]") {
  const std::string input =
      kClashing + '\n' + kPuzzle.substr(1) + '\n' + kTwoSolutions + '\n' + kPuzzle + '\n';
  const Finished solved = run("sudoku --unique", input);
  CHECK(solved.out == "unsolvable\ninvalid\nmultiple\n" + kSolution + '\n');
  CHECK(solved.err ==
        "sudoku: <stdin>:1: two 5s in row 1 (r1c1, r1c2)\n"
        "sudoku: <stdin>:2: 80 cells, expected 81\n"
        "sudoku: <stdin>:3: more than one solution: r1c3 can be 1 or 2\n");
  CHECK(solved.status == 2);
  CHECK(run("sudoku -q --unique", input).err.empty());
  CHECK(run("sudoku count", input).out == "0\ninvalid\n2\n1\n");
  CHECK(run("sudoku count --limit 2 -f csv", input).out == "puzzle,count\n" + kClashing +
                                                               ",0\n,invalid\n" + kTwoSolutions +
                                                               ",2+\n" + kDotted + ",1\n");
}

TEST_CASE("exit statuses", "[cli]") {
  CHECK(run("sudoku").status == 0);
  CHECK(run("sudoku", kTwoSolutions).status == 0);
  CHECK(run("sudoku --unique", kTwoSolutions).status == 1);
  CHECK(run("sudoku", kClashing).status == 1);
  CHECK(run("sudoku count", kClashing).status == 0);
  CHECK(run("sudoku", "Just a note.\n").status == 2);
}

TEST_CASE("--all lists solutions, and count has a default limit", "[cli]") {
  CHECK(split(run("sudoku --all | sort -u", kTwoSolutions + '\n' + kExtreme).out).size() == 3);
  CHECK(split(run("sudoku --all --limit 30000 | sort -u", kEmpty).out).size() == 30000);
  CHECK(run("sudoku count", kEmpty).out == "1000000+\n");
}

TEST_CASE("the formats", "[cli]") {
  const std::string input = kPuzzle + '\n' + kClashing + '\n';
  const std::vector<std::string> grid = split(run("sudoku -f grid", input).out);
  CHECK(grid == std::vector<std::string>{"452618379", "371429865", "986573241", "734162598",
                                         "629845713", "815397624", "293754186", "148236957",
                                         "567981432", "", "unsolvable"});
  CHECK(run("sudoku -f box", kPuzzle)
            .out.starts_with("+-------+-------+-------+\n| 4 5 2 | 6 1 8 | 3 7 9 |\n"));
  CHECK(holds(run("sudoku -f box --color always", kPuzzle).out, "| 6 \x1b[1;36m1\x1b[0m 8 |"));
  CHECK(run("sudoku -f csv", input).out == "puzzle,solution,status\n" + kDotted + ',' + kSolution +
                                               ",solved\n" + kClashing + ",,unsolvable\n");
  CHECK(run("sudoku -f json", input).out ==
        R"({"file":"<stdin>","line":1,"status":"solved","puzzle":")" + kDotted +
            R"(","solution":")" + kSolution + "\"}\n" +
            R"({"file":"<stdin>","line":2,"status":"unsolvable","puzzle":")" + kClashing +
            R"x(","reason":"two 5s in row 1 (r1c1, r1c2)"})x" + '\n');
}

TEST_CASE("every format is read back, for givens and for pencil marks", "[cli]") {
  for (const char* sample : {"line-dots.txt", "pencilmark-729.txt"}) {
    const std::string input = content_of(std::string(SUDOKU_TESTS "/input/formats/") + sample);
    for (const char* format : {"grid", "box", "csv", "json"}) {
      CAPTURE(sample, format);
      CHECK(run(std::string("sudoku convert -f ") + format + " | sudoku convert -f line", input)
                .out == input);
    }
  }
}

TEST_CASE("pencil marks go through every command that solves", "[cli]") {
  const std::string marks = content_of(SUDOKU_TESTS "/input/formats/pencilmark-729.txt");
  const std::string solution = run("sudoku", marks).out;
  CHECK(solution.starts_with("278965413"));
  for (const char* command : {"filter", "minimize"}) {
    CHECK(run(std::string("sudoku ") + command + " | sudoku", marks).out == solution);
  }
  for (const char* command : {"count", "check", "rate", "explain"}) {
    CHECK(run(std::string("sudoku ") + command, marks).status == 0);
  }
  CHECK(holds(run("sudoku shuffle --copies 2 | sudoku check --distinct", marks).out,
              ":2: duplicate"));
}

TEST_CASE("the reference kernel gives the same answers, and --stats names it", "[cli]") {
  const Finished result = run("sudoku --kernel reference --stats", kPuzzle + '\n' + kClashing);
  CHECK(result.out == kSolution + "\nunsolvable\n");
  CHECK(holds(result.err, "puzzles:  2 (1 ok, 1 unsolvable)"));
  CHECK(holds(result.err, "kernel:   reference"));
  CHECK(holds(run("sudoku --kernel reference --kernel auto --stats", kPuzzle).err,
              "kernel:   " + std::string(engine::supported_kernels().front()->name)));
  for (const engine::Kernel* kernel : engine::supported_kernels())
    CHECK(run("sudoku --kernel " + std::string(kernel->name), kPuzzle).out == kSolution + '\n');
}

TEST_CASE("a very long list has each solution once, whatever the threads", "[cli][slow]") {
  const Shell shell;
  shell.run(
      "sudoku generate --seed 3 | sed 's/[1-9]/./; s/[1-9]/./; s/[1-9]/./; s/[1-9]/./; s/[1-9]/./' "
      "> p");
  const std::string count = shell.run("sudoku count p").out;
  REQUIRE(std::stoul(count) > 150'000);
  CHECK(shell.run("sudoku --all -j1 p | tee all | LC_ALL=C sort -u | grep -c .").out == count);
  CHECK(shell.run("sudoku --all -j3 p | cmp - all").status == 0);
}

}  // namespace sudoku::test
