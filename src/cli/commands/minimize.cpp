#include "tools/minimize.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/rewriting.hpp"
#include "cli/facts/reasons.hpp"

namespace sudoku::cli {
namespace {

std::optional<Failure> unless_reducible(const Job& job, const Record& record,
                                        const engine::Outcome& outcome) {
  if (auto failure = unless_unique(job.batch, record, outcome)) return failure;
  if (auto failure = unless_symmetric(job.batch.grid(record), job.settings.symmetry))
    return failure;
  return unless_rewritable(job, record);
}

void minimize(const Job& job) {
  const LazyOutcomes outcomes = job.search(kProveUnique);
  std::vector<std::optional<Failure>> failures(job.batch.records.size());
  std::vector<tools::Reduction> reductions;
  for (const Record& record : job.batch.records) {
    if (!record.is_puzzle()) continue;
    auto& failure = failures[job.position_of(record)] =
        unless_reducible(job, record, outcomes[record]);
    if (!failure) {
      reductions.push_back(tools::minimizing(
          {job.batch.candidates(record), outcomes[record].solutions[0]}, job.settings.symmetry));
    }
  }
  tools::reduce(reductions, job.solver);

  auto reduction = reductions.begin();
  job.for_each_puzzle([&](const Record& record) {
    if (const auto& failure = failures[job.position_of(record)]) return job.fail(record, *failure);
    write_reduced(job, record, reduction++->solved.puzzle, outcomes[record].solutions[0]);
    job.answers.withhold(record, {});
  });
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
