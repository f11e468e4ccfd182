#include "cli/commands/commands.hpp"
#include "cli/run/reasons.hpp"

namespace sudoku::cli {
namespace {

void solve(const Job& job) {
  const LazyOutcomes outcomes =
      job.search(job.settings.unique ? kProveUnique : engine::Goal{.limit = 1, .keep = 1});
  job.for_each_puzzle([&](const Record& record) {
    const engine::Outcome& outcome = outcomes[record];
    if (outcome.count == 1)
      return job.answers.give_solution(record, job.puzzle(record), outcome.solutions[0]);
    job.fail(record, *unless_unique(job.batch, record, outcome));
  });
}

/// Most puzzles have one solution, and the batch search settles those.
void list_solutions(const Job& job) {
  const std::uint64_t limit = job.settings.limit.value_or(engine::kNoLimit);
  const LazyOutcomes outcomes = job.search({.limit = std::min<std::uint64_t>(limit, 2), .keep = 1});
  job.for_each_puzzle([&](const Record& record) {
    const engine::Outcome& outcome = outcomes[record];
    if (outcome.count == 0) return job.fail(record, unsolvable(job.batch.candidates(record)));
    if (outcome.count == 1)
      return job.answers.give_solution(record, job.puzzle(record), outcome.solutions[0]);
    const output::Puzzle puzzle = job.puzzle(record);
    job.solver.list(job.batch.candidates(record), limit, [&](std::span<const Grid> solutions) {
      for (const Grid& solution : solutions) job.answers.write_solution(record, puzzle, solution);
      job.answers.flush_if_long();
    });
    job.answers.count_ok();
  });
}

Exit run_solve(const Settings& settings) {
  if (settings.all && settings.unique) throw UsageError("--all and --unique exclude each other");
  if (settings.all && settings.by_lines) throw UsageError("--all and --lines exclude each other");
  if (settings.limit && !settings.all) throw UsageError("solve takes --limit only with --all");
  return run_command(settings, {.outline = {output::Outline::Subject::kSolution}},
                     settings.all ? list_solutions : solve);
}

}  // namespace

constexpr Command kSolve{
    .name = "solve",
    .summary = "write a solution of each puzzle",
    .operands = kInputs,
    .own_options = "unique all limit",
    .formats = kGridFormats,
    .description =
        "Writes a solution of each puzzle, in input order. Where there is none, it writes one "
        "word, 'invalid' or 'unsolvable', and the reason goes to standard error.",
    .examples =
        "sudoku puzzles.txt > solutions.txt\n"
        "sudoku --unique --format box < today.txt\n"
        "sudoku --all --limit 10 sparse.txt",
    .run = run_solve,
};

}  // namespace sudoku::cli
