#include "sudoku/execution.hpp"

#include <thread>

#include "sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

std::vector<Grid> puzzles_of(const Generated& generated) {
  std::vector<Grid> puzzles;
  for (const SolvedPuzzle& made : generated.puzzles) puzzles.push_back(made.puzzle);
  return puzzles;
}

std::vector<Grid> grids_of(const std::vector<OrError<Grid>>& results) {
  std::vector<Grid> grids;
  for (const OrError<Grid>& result : results) grids.push_back(std::get<Grid>(result));
  return grids;
}

struct Interruption : std::exception {};

/// Returns an execution whose heartbeat throws at its third call.
Execution interrupted(std::size_t threads) {
  return {threads, [beats = 0, caller = std::this_thread::get_id()]() mutable {
            if (std::this_thread::get_id() != caller) std::abort();
            if (++beats >= 3) throw Interruption();
          }};
}

}  // namespace

TEST_CASE("solve_into gives the results of solve_batch", "[api][threads]") {
  const std::vector<Grid> kinds{grid_of(kPuzzle), Grid{5, 5}, Grid{1, 2, 200}, Grid{}};
  std::vector<Grid> puzzles(5000, kinds[0]);
  std::ranges::copy(kinds, puzzles.begin() + 2046);
  // A lane gives up long before it reaches the second limit.
  const std::uint64_t limit = GENERATE(1U, 5000U);
  const std::size_t threads = GENERATE(1U, 3U);

  Grid stale;
  stale.fill(7);
  std::vector<Grid> solutions(puzzles.size(), stale);
  std::vector<std::uint64_t> counts(puzzles.size(), 7);
  REQUIRE_FALSE(solve_into(puzzles, solutions, counts, limit, {threads}));
  CHECK(std::vector(&counts[2046], &counts[2050]) == std::vector<std::uint64_t>{1, 0, 0, limit});
  const std::vector<Result> expected = solve_batch(puzzles, limit);
  CHECK(std::ranges::equal(solutions, expected, {}, {}, &Result::solution));
  CHECK(std::ranges::equal(counts, expected, {}, {}, &Result::count));

  CHECK(solve_into(puzzles, std::span(solutions).first(1), counts));
  CHECK(solve_into(puzzles, solutions, {}));
  CHECK_FALSE(solve_into({}, {}, {}));
}

TEST_CASE("threads change no result of the library", "[api][threads]") {
  const Execution several{.threads = 3};
  const std::vector<Grid> puzzles = puzzles_of(generate(800, {.seed = 1}));
  CHECK(puzzles_of(generate(800, {.seed = 1}, several)) == puzzles);
  const GenerateOptions sparse{.seed = 2, .max_clues = 22};
  CHECK(puzzles_of(generate(30, sparse, several)) == puzzles_of(generate(30, sparse)));
  CHECK(puzzles_of(neighbours(puzzles[0], {}, several)) == puzzles_of(neighbours(puzzles[0])));

  const std::vector<Grid> full(300, grid_of(kSolution));
  const std::vector<Grid> minimal = grids_of(minimize_batch(full, Symmetry::kNone, 5, 10, several));
  const std::vector<Grid> shuffled = grids_of(shuffle_batch(puzzles, 5, 10, several));
  const std::vector<Grid> many(5000, puzzles[0]);
  CHECK(grids_of(shuffle_batch(many, 5, 10, several)).back() ==
        std::get<Grid>(shuffle(puzzles[0], 5, 5009)));
  const std::vector<Grid> forms = grids_of(canonical_batch(puzzles, several));
  const auto ratings = rate_batch(std::span(puzzles).first(300), several);
  for (const std::size_t i : {0U, 127U, 128U, 299U}) {
    CHECK(minimal[i] == std::get<Grid>(minimize(full[i], Symmetry::kNone, 5, 10 + i)));
    CHECK(shuffled[i] == std::get<Grid>(shuffle(puzzles[i], 5, 10 + i)));
    CHECK(forms[i] == std::get<Grid>(canonical(puzzles[i])));
    CHECK(std::get<Rating>(ratings[i]).score == std::get<Rating>(rate(puzzles[i])).score);
  }
}

TEST_CASE("a heartbeat that throws stops every thread", "[api][threads]") {
  const std::size_t threads = GENERATE(1U, 3U);
  // None of these calls would end by itself.
  CHECK_THROWS_AS(count_with(Grid{}, 0, interrupted(threads)), Interruption);
  CHECK_THROWS_AS(generate(~std::size_t{0}, {}, interrupted(threads)), Interruption);

  // Whichever thread gets the endless count, the caller's thread must go on calling the heartbeat.
  std::vector<Grid> puzzles(std::size_t{3} * 2048, grid_of(kSolution));
  puzzles[GENERATE(0U, 2048U, 4096U)] = Grid{};
  std::vector<Grid> solutions(puzzles.size());
  std::vector<std::uint64_t> counts(puzzles.size());
  CHECK_THROWS_AS(solve_into(puzzles, solutions, counts, 0, interrupted(threads)), Interruption);
}

TEST_CASE("a task that throws stops the tasks of the other threads", "[api][threads]") {
  Rig rig(engine::supported_kernels().front(), 2);
  const std::thread::id caller = std::this_thread::get_id();
  const bool fails_on_caller = GENERATE(true, false);
  // The other thread's count is endless, so each of the two threads gets one task.
  const auto task = [&](std::size_t /*index*/, engine::Solver& solver) {
    if ((std::this_thread::get_id() == caller) == fails_on_caller) throw Interruption();
    solver.search(std::vector<Grid>(1), {.limit = engine::kNoLimit});
  };
  CHECK_THROWS_AS(rig.solver().share(2, task), Interruption);
}

}  // namespace sudoku::test
