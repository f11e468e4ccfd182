#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("pencil marks read back from every format", "[cli]") {
  std::string one_list = run("sudoku convert -f marks | sudoku convert -f line", kPuzzle).out;
  std::string one_empty = one_list;
  one_empty.replace(0, 9, 9, '.');
  for (const std::string& marks : {std::string(729, '.') + '\n', one_empty, one_list}) {
    for (const std::string format : {"grid", "box", "marks", "csv", "json"}) {
      CHECK(run("sudoku convert -f " + format + " | sudoku convert -f line", marks).out == marks);
    }
  }
}

TEST_CASE("the format marks has the solutions of its puzzle", "[cli]") {
  const std::string puzzles = kPuzzle + '\n' + kTwoSolutions + '\n' + kClashing + '\n' + kSolution +
                              "\n.5" + kSolution.substr(2);
  CHECK(run("sudoku convert -f marks | sudoku count", puzzles).out == "1\n2\n0\n1\n1\n");
  CHECK(holds(run("sudoku convert -f marks", kPuzzle).out,
              "| 3     57    1     | 4     27  29   | 8    6     59    |"));
}

TEST_CASE("--blank chooses the blank", "[cli]") {
  CHECK(run("sudoku convert --blank 0", kDotted).out == kPuzzle + '\n');
  CHECK(holds(run("sudoku -f json --blank 0", kDotted).out, kPuzzle));
  CHECK(holds(run("sudoku convert -f box --blank _", kDotted).out, "| _ _ _ | _ 1 _ | _ _ _ |"));
}

TEST_CASE("filter --invert gives the reason in JSON", "[cli]") {
  CHECK(
      holds(run("sudoku filter --invert -f json", kClashing).out, R"("reason":"two 5s in row 1)"));
}

TEST_CASE("a hint has only the steps that its digit needs", "[cli]") {
  const Shell shell;
  shell.write("hard", run("sudoku generate 12 --seed 3 --difficulty hard").out);
  // From the position before the first step that only removes, all such steps lie in the way.
  std::size_t shortened = 0;
  for (const std::string& puzzle : split(shell.run("cat hard").out)) {
    const std::vector<std::string> steps = split(run("sudoku explain", puzzle).out);
    const auto removes = [](const std::string& line) { return holds(line, "cannot be"); };
    const auto first = std::ranges::find_if(steps, removes);
    if (first == steps.end()) continue;
    const auto in_the_way =
        static_cast<std::size_t>(std::find_if_not(first, steps.end(), removes) - first);
    const std::string stuck =
        run("sudoku explain -f marks --steps " + std::to_string(first - steps.begin() - 1), puzzle)
            .out;
    const std::vector<std::string> hint = split(run("sudoku explain --hint", stuck).out);
    REQUIRE(hint.size() >= 3);
    CHECK_FALSE(removes(hint.back()));
    CHECK(std::all_of(hint.begin() + 1, hint.end() - 1, removes));
    shortened += hint.size() - 2 < in_the_way ? 1U : 0U;
  }
  CHECK(shortened > 2);
  CHECK_FALSE(holds(run("sudoku explain --hint -f json", kPuzzle).out, "solution"));
}

TEST_CASE("with --partial a hint starts from the player's position", "[cli]") {
  CHECK(holds(run("sudoku explain --hint --partial", kPuzzle + ",." + kSolution.substr(1)).out,
              "so r1c1 is 4."));
  const Finished wrong = run("sudoku explain --hint --partial", "+5" + kPuzzle.substr(1));
  CHECK(wrong.out == "<stdin>:1: wrong-solution: r1c1 is wrong\n");
  CHECK(wrong.status == 1);
}

}  // namespace sudoku::test
