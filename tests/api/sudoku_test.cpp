#include "sudoku/sudoku.hpp"

#include <future>
#include <set>

#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("parse says where and why it fails", "[api]") {
  CHECK(to_string(std::get<Grid>(parse(" " + kPuzzle + "\r\n"))) == kDotted);
  const auto error = [](const std::string& text) { return std::get<ParseError>(parse(text)); };
  CHECK(error("12a").offset == 2);
  CHECK(error(kPuzzle + "1").reason == "more than 81 cells");
  CHECK(error(kPuzzle.substr(1)).reason == "80 cells, expected 81");
}

TEST_CASE("the library solves and counts", "[api]") {
  CHECK(solve(grid_of(kPuzzle)) == grid_of(kSolution));
  CHECK_FALSE(solve(grid_of(kClashing)));
  CHECK(count(grid_of(kTwoSolutions), 0) == 2);
  CHECK(count(grid_of(kEmpty), 12345) == 12345);
}

TEST_CASE("one grid at a time gives what a batch gives", "[api]") {
  std::vector<Grid> grids = assorted_grids(200, 22);
  grids.push_back(grid_of(kExtreme));
  const std::vector<Result> results = solve_batch(grids, 100);
  for (std::size_t i = 0; i < grids.size(); ++i) {
    CHECK(count(grids[i], 100) == results[i].count);
    const std::optional<Grid> solution = solve(grids[i]);
    CHECK((solution ? is_solution_of(*solution, grids[i]) : results[i].count == 0));
  }
}

TEST_CASE("a grid with a value above 9 has no solution, and spoils no other", "[api]") {
  Grid bad{};
  bad[40] = 200;
  const std::vector<Result> results =
      solve_batch(std::array{bad, grid_of(kPuzzle), bad, bad, grid_of(kTwoSolutions)}, 2);
  REQUIRE(results.size() == 5);
  CHECK(std::array{results[0].count, results[1].count, results[2].count, results[3].count,
                   results[4].count} == std::array<std::uint64_t, 5>{0, 1, 0, 0, 2});
  CHECK(results[1].solution == grid_of(kSolution));
  CHECK(results[2].solution == Grid{});
}

TEST_CASE("for_each_solution gives each solution once, and stops when it is told to", "[api]") {
  const auto first = [](const Grid& puzzle, std::size_t most) {
    std::set<Grid> seen;
    const std::uint64_t calls = for_each_solution(puzzle, [&](const Grid& solution) {
      CHECK(is_solution_of(solution, puzzle));
      seen.insert(solution);
      return seen.size() < most;
    });
    CHECK(calls == seen.size());
    return calls;
  };
  CHECK(first(grid_of(kClashing), 9) == 0);
  CHECK(first(Grid{10}, 9) == 0);
  CHECK(first(grid_of(kPuzzle), 9) == 1);
  CHECK(first(grid_of(kTwoSolutions), 9) == 2);
  CHECK(first(grid_of(kTwoSolutions), 1) == 1);
  CHECK(first(grid_of(kEmpty), 3000) == 3000);
  const Grid sparse = without_givens(grid_of(kPuzzle), 2);
  CHECK(first(sparse, 1'000'000) == count(sparse, 0));
}

TEST_CASE("is_solution wants a full, legal grid with all the givens", "[api]") {
  const Grid puzzle = grid_of(kPuzzle);
  CHECK(is_solution(puzzle, grid_of(kSolution)));
  CHECK_FALSE(is_solution(puzzle, puzzle));
  CHECK_FALSE(is_solution(puzzle, std::get<Grid>(shuffle(grid_of(kSolution), 1))));
  for (const int value : {0, 5, 10, 255}) {
    Grid changed = grid_of(kSolution);
    changed[0] = static_cast<Digit>(value);
    CHECK_FALSE(is_solution(puzzle, changed));
    CHECK(is_solution(changed, grid_of(kSolution)) == (value == 0));
  }
}

TEST_CASE("the library is safe from many threads", "[api][threads]") {
  const std::vector<Grid> puzzles(2500, grid_of(kPuzzle));
  const auto work = [&] {
    const Grid hard = generate(1, {.techniques = {"dynamic forcing chain"}}).puzzles.at(0).puzzle;
    return std::pair(std::get<Rating>(rate(hard)), solve_batch(puzzles));
  };
  std::array<std::future<std::pair<Rating, std::vector<Result>>>, 4> threads;
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  for (auto& thread : threads) {
    const auto [rating, results] = thread.get();
    CHECK(rating.technique == "dynamic forcing chain");
    CHECK(std::ranges::count(results, grid_of(kSolution), &Result::solution) == 2500);
  }
}

}  // namespace sudoku::test
