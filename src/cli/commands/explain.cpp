#include "cli/commands/commands.hpp"
#include "cli/explanation.hpp"
#include "cli/reasons.hpp"

namespace sudoku::cli {
namespace {

Explanation explain_record(const Job& job, const input::Record& record,
                           const engine::Outcome& outcome) {
  const Candidates puzzle = job.batch.candidates(record);
  const bool has_color = job.answers.has_color();
  if (outcome.count == 0) return explain_unsolvable(puzzle, job.solver, has_color);
  if (outcome.count == 1) {
    return explain_steps(puzzle, outcome.solutions[0], job.settings.steps, has_color);
  }
  return explain_multiple(puzzle, outcome.solutions, job.solver, has_color);
}

void explain(const Job& job) {
  // Copies, because a diagnosis searches again.
  std::vector<engine::Outcome> outcomes(job.batch.records.size());
  const Outcomes found = job.search(kProveUnique);
  for (const input::Record& record : job.batch.records) {
    if (record.is_puzzle()) outcomes[job.position_of(record)] = found[record];
  }
  job.for_each_puzzle([&](const input::Record& record) {
    const engine::Outcome& outcome = outcomes[job.position_of(record)];
    const std::optional<Failure> failure = unless_unique(job.batch, record, outcome);
    const Status status = failure ? failure->status : Status::kOk;
    const Explanation explanation = explain_record(job, record, outcome);
    ++job.answers.tally()[status];
    if (job.settings.format == Format::kJson) {
      text::JsonObject json = job.answers.json_for(record, job.puzzle(record), word_for(status));
      if (failure) json.string("reason", failure->reason);
      job.answers.start(false) << json.merge(explanation.json).text() << '\n';
    } else {
      text::Buffer& out = job.answers.start(true)
                          << text::printable(job.answers.place_of(record)) << ": ";
      if (failure) out << word_for(status) << ": ";
      out << explanation.text;
    }
    job.answers.flush_if_long();
  });
}

}  // namespace

constexpr Command kExplain{
    .name = "explain",
    .summary = "show how a person solves a puzzle, or why it is broken",
    .operands = kInputs,
    .own_options = "steps",
    .formats = "auto json",
    .description =
        "For a puzzle with one solution, writes the steps in plain sentences, then the solved "
        "grid. For one with none, it marks givens that cannot hold together and names likely "
        "typos. For one with several, it shows two of them and givens that would make it unique.",
    .examples = "sudoku explain today.txt\nsudoku explain --steps 1 today.txt",
    .run = [](const Settings& settings) { return run_filter(settings, "", explain); },
};

}  // namespace sudoku::cli
