#include "tools/diagnosis.hpp"

#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("a mistyped given is found, in a conflict with no spare given", "[tools]") {
  Rig rig;
  std::size_t unsolvable = 0;
  for (const SolvedPuzzle& attempt : minimal_puzzles(40, 40)) {
    Grid typed = attempt.puzzle;
    const auto typo = static_cast<Cell>(std::ranges::max_element(typed) - typed.begin());
    typed[typo] = static_cast<Digit>(typed[typo] % kSide + 1);
    if (rig.search(typed, {.limit = 1}).count > 0) continue;
    ++unsolvable;

    const auto [conflict, typos] = tools::diagnose_unsolvable(candidates_of(typed), rig.solver());
    Grid core{};
    for (const Cell cell : conflict) core[cell] = typed[cell];
    CHECK(rig.search(core, {.limit = 1}).count == 0);
    for (const Cell cell : conflict) {
      Grid less = core;
      less[cell] = kBlank;
      CHECK(rig.search(less, {.limit = 1}).count == 1);
    }
    CHECK(std::ranges::any_of(typos, [&](const tools::Typo& found) {
      return found.corrections == std::vector{CellDigit{typo, attempt.puzzle[typo]}};
    }));
  }
  CHECK(unsolvable > 20);
}

TEST_CASE("the missing givens leave one solution", "[tools]") {
  Rig rig;
  for (const std::string& text : {kTwoSolutions, kEmpty}) {
    Grid puzzle = grid_of(text);
    const std::vector<Grid> two = solutions_of(candidates_of(puzzle), 2);
    const auto [solutions, differing, missing, typos] =
        tools::diagnose_multiple(candidates_of(puzzle), {two[0], two[1]}, rig.solver());
    CHECK(differing.size() >= 4);
    CHECK((missing.size() == 1) == (text == kTwoSolutions));
    for (const auto [cell, digit] : missing) puzzle[cell] = digit;
    CHECK(solutions_of(candidates_of(puzzle), 2) == std::vector{two[0]});
  }
}

}  // namespace sudoku::test
