// Named fields, files of solutions, and the requirements for data sets.
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

const std::string kSwapped = "54" + kSolution.substr(2);

std::string statuses(const std::string& options, const std::string& input) {
  return run("sudoku check -q -f csv " + options + " | sed '1d; s/.*,//' | xargs", input).out;
}

}  // namespace

TEST_CASE("a column is named by its header or its number", "[cli]") {
  const std::string table = "id,start,solution,Reply\n1," + kPuzzle + ',' + kSolution + ",\"From " +
                            kPuzzle + ", I get " + kSolution + ".\"\n2," + kPuzzle + ',' +
                            kSolution + ',' + kSwapped + "\n3," + kPuzzle + ',' + kSolution +
                            ",no idea\n4," + kPuzzle + ',' + kSolution + ",\n";
  const std::string graded = "ok wrong-solution wrong-solution wrong-solution\n";
  CHECK(statuses("--solution-field reply", table) == graded);
  CHECK(statuses("--puzzle-field 2 --solution-field 4", table) == graded);
  CHECK(statuses("--solution-field 4", table.substr(table.find('\n') + 1)) == graded);
  const Finished result = run("sudoku check --solution-field reply", table);
  CHECK(holds(result.out, ":4: wrong-solution: no answer: 'Reply' holds no grid\n"));
  CHECK(holds(result.err, "3 wrong-solution; 2 of the wrong solutions have no grid"));
  CHECK(run("sudoku convert --puzzle-field 3", "a " + kPuzzle + "  " + kExtreme).out ==
        kExtreme + '\n');
}

TEST_CASE("a key or a path names a field of JSON or XML", "[cli]") {
  const auto record = [](const std::string& reply) {
    return R"({"shots":[{"puzzle":")" + kExtreme + R"("}],"q":{"text":"Like )" + kExtreme +
           ", solve " + kPuzzle + R"( now"},"meta":{"answer":")" + kSolution + R"("},"answer":)" +
           reply + "}\n";
  };
  const std::string lines =
      record('"' + kSolution + '"') + record('"' + kSwapped + '"') + record("null");
  CHECK(statuses("--puzzle-field q.text --solution-field answer", lines) ==
        "ok wrong-solution wrong-solution\n");
  CHECK(statuses("--puzzle-field q.text --solution-field meta.answer", lines) == "ok ok ok\n");
  CHECK(run("sudoku convert --puzzle-field shots.0.puzzle | uniq", lines).out == kExtreme + '\n');
  CHECK(statuses("--solution-field mine", "<game grid=\"" + kPuzzle + "\" solution=\"" + kSolution +
                                              "\" mine=\"" + kSwapped + "\"/>") ==
        "wrong-solution\n");
}

TEST_CASE("a name that no record has is an error that lists the names", "[cli]") {
  for (const std::string& input :
       {"id,grid\n1," + kPuzzle, R"({"id":1,"grid":")" + kPuzzle + "\"}"}) {
    for (const std::string option : {"--puzzle-field", "--solution-field"}) {
      const Finished result = run("sudoku check " + option + " nope", input);
      CHECK(result.status == 2);
      CHECK(holds(result.err, "no record has a field 'nope'; the names are 'grid' and 'id'"));
    }
  }
}

TEST_CASE("--require-solution fails a record without one", "[cli]") {
  CHECK(statuses("--require-solution", kPuzzle + ',' + kSolution + '\n' + kPuzzle) ==
        "ok wrong-solution\n");
}

TEST_CASE("--solutions pairs two files, in any layout", "[cli][threads]") {
  const Shell shell;
  shell.run("sudoku generate 5 --seed 1 | sudoku shuffle --copies 400 > bank");
  for (const std::string format : {"line", "box", "csv", "json"}) {
    CHECK(
        holds(shell.run("sudoku -f " + format + " bank | sudoku check -j 3 --solutions - bank").err,
              "2000 ok; 2000 supplied solutions verified"));
  }
  const Finished fewer =
      shell.run("sudoku bank | sed '2s/.*/unsolvable/; $d' | sudoku check --solutions - bank");
  CHECK(split(fewer.out).size() == 2);
  CHECK(holds(fewer.err, "<stdin> has 1999 records for 2000 puzzles"));
  const Finished more = shell.run("sudoku bank bank | sudoku check --solutions - bank");
  CHECK(holds(more.err, "has 4000 records for 2000 puzzles"));
  CHECK(more.status == 1);
  CHECK(shell.run("sudoku check --solutions nowhere bank").status == 2);
}

TEST_CASE("--lines answers every line once", "[cli]") {
  const std::string raw = "# note\r\n\r\nIt is " + kPuzzle + "\r\n[\n530070000\n[\"" + kPuzzle +
                          "\",\"" + kExtreme + "\"]\n" + kPuzzle;
  CHECK(split(run("sudoku --lines", raw).out) ==
        std::vector<std::string>{"invalid", "invalid", kSolution, "invalid", "invalid", "invalid",
                                 kSolution});
  for (const std::string command : {"count", "check", "rate", "annotate --add clues"}) {
    CHECK(split(run("sudoku " + command + " --lines", raw).out).size() == 7);
  }
  const Shell shell;
  shell.write("replies", "\nFirst " + kSwapped + ", no: " + kSolution + '\n');
  CHECK(shell.run("sudoku check --lines --solutions replies", kPuzzle + '\n' + kPuzzle).out ==
        "<stdin>:1: wrong-solution: no answer: replies:1: no grid on this line\n<stdin>:2: ok\n");
}

TEST_CASE("--exclude finds leaks, by puzzle or by solution", "[cli]") {
  const Shell shell;
  shell.write("train", kExtreme + '\n' + kPuzzle + '\n');
  const std::string test =
      shell.run("sudoku shuffle", kPuzzle + "\n4" + kPuzzle.substr(1) + '\n' + kPuzzle).out;
  CHECK(
      shell.run("sudoku check --exclude train", test).out ==
      "<stdin>:1: duplicate: equivalent to train:2\n<stdin>:3: duplicate: equivalent to train:2\n");
  CHECK(shell.run("sudoku filter --exclude train --compare solution", test).out.empty());
  CHECK(split(shell.run("sudoku filter --distinct --compare solution", test).out).size() == 1);
  shell.write("cut", kPuzzle.substr(1));
  CHECK(shell.run("sudoku check --exclude cut", test).status == 2);
}

TEST_CASE("--distinct knows a puzzle again in its pencil marks", "[cli]") {
  const Shell shell;
  shell.run(
      "sudoku generate 40 --seed 2 --clues 30-50 > lines; sudoku shuffle -f marks lines > marks");
  CHECK(holds(shell.run("sudoku check --distinct lines marks").err, "40 ok, 40 duplicate"));
  CHECK(holds(shell.run("sudoku check --distinct marks lines").err, "40 ok, 40 duplicate"));
  std::string places;
  for (const char cell : kPuzzle) {
    for (char digit = '1'; digit <= '9'; ++digit)
      places += cell == '0' || cell == digit ? digit : '.';
  }
  CHECK(statuses("--distinct", kPuzzle + '\n' + places) == "ok duplicate\n");
}

TEST_CASE("--symmetry is a requirement, and minimize keeps it", "[cli]") {
  CHECK(run("sudoku check --symmetry rotate180", kPuzzle + '\n' + kExtreme).out ==
        "<stdin>:2: symmetry: not rotate180: r1c1 is a given, but r9c9 is not\n");
  for (const std::string kind : {"rotate90", "mirror", "diagonal"}) {
    CHECK(run("sudoku minimize --symmetry " + kind + " | sudoku check --clues 17-45 --symmetry " +
                  kind,
              kSolution)
              .status == 0);
  }
  CHECK(run("sudoku minimize --symmetry flip", kExtreme).out == "symmetry\n");
}

TEST_CASE("--verify holds a record to its own fields", "[cli]") {
  const std::string table = "puzzle,Level,n,score\n" + kPuzzle + ",Easy,28.0,1.20\n" + kPuzzle +
                            ",hard,28,1.2\n" + kPuzzle + ",easy,280,1.2\n";
  CHECK(run("sudoku check --verify level,clues=n,score", table).out ==
        "<stdin>:3: wrong-field: 'level' is 'hard', but should be 'easy'\n"
        "<stdin>:4: wrong-field: 'n' is '280', but should be '28'\n");
  const std::string facts =
      "solution,count,clues,minimal,spare,symmetry,canon,index,score,level,technique";
  for (const std::string format : {"csv", "json"}) {
    CHECK(run("sudoku annotate -f " + format + " --add " + facts + " | sudoku check --verify " +
                  facts,
              kPuzzle)
              .status == 0);
  }
}

TEST_CASE("--partial names the wrong entries, and not their digits", "[cli]") {
  CHECK(statuses("--partial", kPuzzle + ",45" + kPuzzle.substr(2)) == "ok\n");
  CHECK(statuses("", kPuzzle + ",45" + kPuzzle.substr(2)) == "wrong-solution\n");
  CHECK(run("sudoku check --partial", "+5+4+2" + kPuzzle.substr(3)).out ==
        "<stdin>:1: wrong-solution: r1c1 and r1c2 are wrong\n");
}

TEST_CASE("a reply that is missing never passes", "[cli]") {
  const std::string start = R"({"puzzle":")" + kPuzzle + "\",";
  const std::string answer = R"("answer":")" + kSolution + '"';
  CHECK(statuses("--solution-field answer", start + R"("gold":{)" + answer + "}}\n" + start +
                                                answer + "}\n" + R"({"error":"timeout"})") ==
        "wrong-solution ok invalid\n");
  CHECK(statuses("--puzzle-field puzzle", R"({"puzzle":{"0":")" + kClashing + R"(","1":")" +
                                              kPuzzle + "\"}}") == "unsolvable ok\n");
  const Shell shell;
  shell.write("none", "");
  shell.write("one", kSolution + '\n');
  const Finished result = shell.run("sudoku check --exclude one --exclude none", kPuzzle);
  CHECK(result.status == 2);
  CHECK(result.err.starts_with("sudoku: none: "));
  for (const std::string command : {"filter", "annotate --add status"}) {
    CHECK(shell.run("sudoku " + command + " --solutions one", kPuzzle).status == 0);
    CHECK(shell.run("sudoku " + command + " --solutions one", kPuzzle + '\n' + kPuzzle).status ==
          1);
  }
}

TEST_CASE("a reply's rows may have bullets or bold labels", "[cli]") {
  for (const std::string spelling : {"s/./ &/g; s/^/-/", "s/./ & |/g; s/^/| **R1** |/"}) {
    CHECK(
        run("fold -w 9 | sed '" + spelling + "' | sudoku convert -f line", kSolution + '\n').out ==
        kSolution + '\n');
  }
}

TEST_CASE("--verify reads a comma before three digits as the mark of thousands", "[cli]") {
  const auto record = [](const std::string& puzzle, const std::string& count) {
    return puzzle + ';' + count + '\n';
  };
  CHECK(statuses("--allow-multiple --verify count",
                 "puzzle;count\n" + record(kPuzzle, "1,000") + record(kPuzzle, "1,0") +
                     record(kEmpty, "1,000,000+")) == "wrong-field ok ok\n");
}

}  // namespace sudoku::test
