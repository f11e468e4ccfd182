#include "sudoku/grading.hpp"

#include "sudoku/reading.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("grade counts the blank cells of an attempt", "[api]") {
  const Grid puzzle = grid_of(kPuzzle);
  const auto blanks = static_cast<std::size_t>(std::ranges::count(puzzle, 0));
  Grid attempt = grid_of(kSolution);
  const auto graded = [&] { return std::get<Grade>(grade(puzzle, attempt)); };
  CHECK(status_name(graded().status) == "ok");
  CHECK(graded().credit->accuracy() == 1.0);

  REQUIRE(puzzle[0] + puzzle[1] == 0);
  attempt[0] = attempt[1];
  attempt[1] = 0;
  CHECK(status_name(graded().status) == "wrong-solution");
  CHECK(graded().credit->right == blanks - 2);
  CHECK(graded().credit->wrong == 1);
  CHECK(graded().credit->unfilled == 1);

  attempt[0] = 10;
  CHECK(std::get<Error>(grade(puzzle, attempt)).reason == "r1c1 is 10, expected 0 to 9");
}

TEST_CASE("grade blames a puzzle that does not have one solution", "[api]") {
  const Grade unsolvable = std::get<Grade>(grade(Grid{5, 5}, grid_of(kSolution)));
  CHECK(status_name(unsolvable.status) == "unsolvable");
  CHECK_FALSE(unsolvable.credit);

  const Grade multiple = std::get<Grade>(grade(Grid{}, grid_of(kSolution)));
  CHECK(status_name(multiple.status) == "multiple");
  CHECK(multiple.credit->right == 81);
  CHECK_FALSE(std::get<Grade>(grade(Grid{}, Grid{5, 5})).credit);
}

TEST_CASE("find_last_grid takes the last grid outside the reasoning", "[api]") {
  CHECK(find_last_grid("From " + kPuzzle + " I get " + kSolution + '.') == grid_of(kSolution));
  CHECK(find_last_grid("<think>" + kSolution + "</think> " + kPuzzle) == grid_of(kPuzzle));
  CHECK_FALSE(find_last_grid("<think>" + kSolution + "</think> I give up."));
  CHECK_FALSE(find_last_grid(kSolution + "\nor rather\n" + kSolution.substr(1)));
  CHECK_FALSE(find_last_grid(""));
  // One strange character at an end may be an 82nd cell.
  CHECK_FALSE(find_last_grid("□" + kSolution));
  CHECK_FALSE(find_last_grid(kSolution + "□"));
}

TEST_CASE("find_last_grid reads a grid with the markup of a model's reply", "[api]") {
  const auto rows = [](const std::string& before, const std::string& after, char separator) {
    std::string text;
    for (std::size_t row = 0; row < 9; ++row) {
      text += '\n' + before + (after.empty() ? "" : std::to_string(row + 1)) + after;
      for (const char digit : kSolution.substr(9 * row, 9)) text += {digit, separator};
    }
    return text;
  };
  for (const std::string& reply :
       {rows("**Row ", ":** ", ' '), rows("**Row ", "**: ", ' '), rows("", "", ' ') + "<|im_end|>",
        "| C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n|--|--|--|--|--|--|--|--|--|" +
            rows("|", "", '|'),
        rows("- **Row ", ":** ", ' '), rows("*   **Row ", ":** ", ' '),
        rows("1. **Row ", ":** ", ' '), rows("• Row ", ": ", ','),
        rows("", "", ' ') + "<｜end▁of▁sentence｜>", "答案是：" + kSolution + "。",
        "答案是" + kSolution + "。", "答えは" + kSolution + "です。"}) {
    CAPTURE(reply);
    CHECK(find_last_grid(reply) == grid_of(kSolution));
  }
}

}  // namespace sudoku::test
