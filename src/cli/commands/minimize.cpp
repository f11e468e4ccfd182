#include "tools/minimize.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/rewriting.hpp"
#include "cli/run/record_tests.hpp"

namespace sudoku::cli {
namespace {

Verdict test_reducible(const Job& job, const Record& record, const engine::Outcome& outcome) {
  if (auto failure = test_unique(job, record, outcome)) return failure;
  if (auto failure = tools::test_symmetry(job.batch.grid(record), job.settings.symmetry))
    return failure;
  return test_rewritable(job, record);
}

/// Minimizes the puzzles side by side, so that their searches fill the engine's lanes. `ordinal`
/// counts the records that came before, on which a random order depends.
void minimize_together(const Job& job, const LazyOutcomes& outcomes,
                       std::span<const Record> records, std::uint64_t& ordinal) {
  std::vector<Verdict> failures;
  std::vector<tools::Reduction> reductions;
  for (const Record& record : records) {
    if (!record.gets_answer()) continue;
    Random random(job.settings.seed.value_or(0), ordinal++);
    if (!record.is_puzzle() || failures.emplace_back(test_reducible(job, record, outcomes[record])))
      continue;
    reductions.push_back(tools::minimizing(
        {job.batch.candidates(record), outcomes[record].solutions[0]}, job.settings.symmetry));
    if (job.settings.seed) random.shuffle(reductions.back().orbits);
  }
  tools::reduce(reductions, job.solver);

  auto next_failure = failures.begin();
  auto reduction = reductions.begin();
  job.for_each_puzzle(records, [&](const Record& record) {
    if (const auto& failure = *next_failure++) return job.fail(record, *failure);
    job.answers.give(record, Rewritten(job, record, reduction++->solved).answer());
  });
}

void minimize(const Job& job) {
  const LazyOutcomes outcomes = job.search(tools::kProveUnique);
  std::uint64_t ordinal = job.parcel.records_before;
  for (std::span rest(job.batch.records); !rest.empty();) {
    const std::span stretch = outcomes.stretch_from(rest.front());
    minimize_together(job, outcomes, stretch, ordinal);
    rest = rest.subspan(stretch.size());
  }
}

}  // namespace

constexpr Command kMinimize{
    .name = "minimize",
    .purpose = Purpose::kMaking,
    .summary = "take givens out of each puzzle until none can go",
    .operands = kInputs,
    .common_options = "seed symmetry",
    .rare_options = "keep-fields",
    .formats = kGridFormats,
    .description =
        "Takes out each given that the one solution does not need. The givens are tried in reading "
        "order, which empties the top rows first, or in a random order with --seed. A puzzle with "
        "no solution or several gets that status. With --symmetry, the puzzle must have it, and "
        "givens go in sets that keep it.",
    .examples = "sudoku minimize bank.txt\nsudoku generate --solved | sudoku minimize --seed 1",
    .run =
        [](const Settings& settings) {
          return run_command(settings, plan_for_rewriting(settings), minimize);
        },
};

}  // namespace sudoku::cli
