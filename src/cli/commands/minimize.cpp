#include "tools/minimize.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/rewriting.hpp"
#include "cli/run/reasons.hpp"

namespace sudoku::cli {
namespace {

std::optional<Failure> unless_reducible(const Job& job, const Record& record,
                                        const engine::Outcome& outcome) {
  if (auto failure = unless_unique(job.batch, record, outcome)) return failure;
  if (auto failure = unless_symmetric(job.batch.grid(record), job.settings.symmetry))
    return failure;
  return unless_rewritable(job, record);
}

void minimize_together(const Job& job, const LazyOutcomes& outcomes,
                       std::span<const Record> records) {
  std::vector<std::optional<Failure>> failures;
  std::vector<tools::Reduction> reductions;
  for (const Record& record : records) {
    if (!record.is_puzzle() ||
        failures.emplace_back(unless_reducible(job, record, outcomes[record])))
      continue;
    reductions.push_back(tools::minimizing(
        {job.batch.candidates(record), outcomes[record].solutions[0]}, job.settings.symmetry));
  }
  tools::reduce(reductions, job.solver);

  auto next_failure = failures.begin();
  auto reduction = reductions.begin();
  job.for_each_puzzle(records, [&](const Record& record) {
    if (const auto& failure = *next_failure++) return job.fail(record, *failure);
    write_reduced(job, record, reduction++->solved.puzzle, outcomes[record].solutions[0]);
    job.answers.count_ok();
  });
}

void minimize(const Job& job) {
  const LazyOutcomes outcomes = job.search(kProveUnique);
  for (std::span rest(job.batch.records); !rest.empty();) {
    const std::span stretch = outcomes.stretch_from(rest.front());
    minimize_together(job, outcomes, stretch);
    rest = rest.subspan(stretch.size());
  }
}

}  // namespace

constexpr Command kMinimize{
    .name = "minimize",
    .summary = "take givens out of each puzzle until none can go",
    .operands = kInputs,
    .own_options = "symmetry keep-fields",
    .formats = kGridFormats,
    .description =
        "Takes out, in reading order, each given that the one solution does not need. A puzzle "
        "with no solution or several gets its word. With --symmetry, the puzzle must have it, "
        "and givens go in sets that keep it.",
    .examples = "sudoku minimize bank.txt\nsudoku generate --solved | sudoku minimize",
    .run =
        [](const Settings& settings) {
          return run_command(settings, plan_for_rewriting(settings), minimize);
        },
};

}  // namespace sudoku::cli
