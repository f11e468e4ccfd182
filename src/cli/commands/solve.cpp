#include "cli/commands/commands.hpp"
#include "cli/run/record_tests.hpp"

namespace sudoku::cli {
namespace {

void solve(const Job& job) {
  const LazyOutcomes outcomes =
      job.search(job.settings.unique ? tools::kProveUnique : engine::Goal{.limit = 1, .keep = 1});
  job.for_each_puzzle([&](const Record& record) {
    const engine::Outcome& outcome = outcomes[record];
    if (outcome.count == 1)
      return job.answers.give_solution(record, job.puzzle(record), outcome.solutions[0]);
    job.fail(record, *test_unique(job, record, outcome));
  });
}

/// Writes every solution, for `--all`. Most puzzles have only one, so a quick search of the whole
/// batch comes first, and only the others are listed one by one.
void list_solutions(const Job& job) {
  const std::uint64_t limit = job.settings.limit.value_or(engine::kNoLimit);
  const LazyOutcomes outcomes = job.search({.limit = std::min<std::uint64_t>(limit, 2), .keep = 1});
  job.for_each_puzzle([&](const Record& record) {
    const engine::Outcome& outcome = outcomes[record];
    if (outcome.count == 0) return job.fail(record, *test_unique(job, record, outcome));
    if (outcome.count == 1)
      return job.answers.give_solution(record, job.puzzle(record), outcome.solutions[0]);
    job.answers.give_many(record, [&](Answers::List& list) {
      job.solver.list(job.batch.candidates(record), limit, [&](std::span<const Grid> solutions) {
        list.add_solutions(job.puzzle(record), solutions);
        return true;
      });
    });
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
