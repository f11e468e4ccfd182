#include "cli/commands/commands.hpp"
#include "cli/facts/fact_cache.hpp"

namespace sudoku::cli {
namespace {

void count(const Job& job) {
  const std::uint64_t limit = job.settings.limit.value_or(kDefaultLimit);
  const LazyOutcomes outcomes = job.search({.limit = limit});
  job.for_each_puzzle([&](const Record& record) {
    const bool is_at_limit = outcomes[record].count == limit;
    const output::Value count = output::Number{outcomes[record].count, is_at_limit};
    const output::Value limit_reached = output::Flag{is_at_limit};
    job.answers.give(
        record,
        {.puzzle = job.puzzle(record), .values = {&count, 1}, .details = {&limit_reached, 1}});
  });
}

Exit run_count(const Settings& settings) {
  const output::Outline outline{.subject = output::Outline::Subject::kValues,
                                .names = {"count"},
                                .detail_names = {"limit_reached"},
                                .has_status_column = false};
  return run_command(settings, {outline}, count);
}

}  // namespace

constexpr Command kCount{
    .name = "count",
    .summary = "write the number of solutions of each puzzle",
    .operands = kInputs,
    .own_options = "limit",
    .formats = kGridFormats,
    .description =
        "Writes the number of solutions of each puzzle, or 'N+' once the limit of N is reached. "
        "The limit is 1000000 unless you set it. A count of 0 is an answer, not a failure.",
    .examples = "sudoku count puzzles.txt\nsudoku count --limit 2 bank.csv | sort | uniq -c",
    .run = run_count,
};

}  // namespace sudoku::cli
