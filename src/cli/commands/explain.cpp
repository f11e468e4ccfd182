#include "cli/commands/commands.hpp"
#include "cli/run/record_tests.hpp"
#include "output/explanation.hpp"

namespace sudoku::cli {
namespace {

/// Returns the puzzle. With `--partial`, the digits that the player has entered are filled in.
CandidateGrid start_of(const Job& job, const Record& record) {
  const CandidateGrid puzzle = job.batch.candidates(record);
  const Grid* entries = job.settings.partial ? job.supplied_solution(record) : nullptr;
  return entries != nullptr ? tools::with_entries(puzzle, *entries) : puzzle;
}

/// Fails unless there are steps to give: the puzzle needs one solution, and no entry may be wrong.
Verdict test_playable(const Job& job, const Record& record, const engine::Outcome& outcome) {
  if (outcome.count != 1 || !job.settings.partial) return test_unique(job, record, outcome);
  return test_supplied_entries(job, record, outcome);
}

output::ShownRoute route_from(const CandidateGrid& start, const Grid& solution, const Job& job) {
  logic::Route route = logic::route_to_solution(start, solution, job.heartbeat);
  const std::uint64_t steps = route.steps.size();
  return {std::move(route), std::min(steps, job.settings.steps.value_or(steps)), solution};
}

output::Explanation explanation_of(const Job& job, const Record& record,
                                   const engine::Outcome& outcome) {
  const CandidateGrid puzzle = job.batch.candidates(record);
  if (outcome.count == 0) return {puzzle, logic::diagnose_unsolvable(puzzle, job.solver)};
  if (outcome.count > 1)
    return {puzzle, logic::diagnose_multiple(puzzle, outcome.solutions, job.solver)};
  const CandidateGrid start = start_of(job, record);
  const Grid& solution = outcome.solutions[0];
  if (job.settings.hint)
    return {start, output::NextDigit{logic::steps_to_next_digit(start, solution, job.heartbeat)}};
  return {start, route_from(start, solution, job)};
}

void explain(const Job& job) {
  const LazyOutcomes outcomes = job.search(tools::kProveUnique);
  job.for_each_puzzle([&](const Record& record) {
    const Verdict verdict = test_playable(job, record, outcomes[record]);
    // A player's mistakes are only named. Any step would start from a position that is wrong.
    if (verdict && verdict->status() == Status::kWrongSolution) return job.fail(record, *verdict);
    const output::Explanation explanation = explanation_of(job, record, outcomes[record]);
    job.answers.give(record, {.failure = verdict ? &*verdict : nullptr,
                              .puzzle = job.puzzle(record),
                              .explanation = &explanation});
    job.answers.flush_if_long();
  });
}

/// Writes the pencil marks that the steps lead to, for `--format marks`.
void show_position(const Job& job) {
  const LazyOutcomes outcomes = job.search(tools::kProveUnique);
  job.for_each_puzzle([&](const Record& record) {
    if (const auto failure = test_playable(job, record, outcomes[record]))
      return job.fail(record, *failure);
    const CandidateGrid start = start_of(job, record);
    const Grid& solution = outcomes[record].solutions[0];
    const CandidateGrid marks =
        job.settings.hint
            ? logic::marks_after(start, logic::steps_to_next_digit(start, solution, job.heartbeat))
            : logic::marks_after(start, route_from(start, solution, job).steps());
    job.answers.give(record, {.puzzle = {.marks = &marks}});
  });
}

Exit run_explain(const Settings& settings) {
  if (settings.hint && settings.steps) throw UsageError("--hint and --steps exclude each other");
  if (!settings.solutions_file.empty() && !settings.partial)
    throw UsageError("explain takes --solutions only with --partial");
  if (settings.format == Format::kMarks)
    return run_command(settings, {.is_slow = true}, show_position);
  return run_command(settings,
                     {.outline = {output::Outline::Subject::kExplanation},
                      .remarks = Plan::Remarks::kInvalid,
                      .is_slow = true},
                     explain);
}

}  // namespace

constexpr Command kExplain{
    .name = "explain",
    .summary = "show how a person solves a puzzle, or why it is broken",
    .operands = kInputs,
    .own_options = "steps hint partial solutions",
    .formats = kNamesOf<Format::kAuto, Format::kMarks, Format::kJson>,
    .description =
        "For a puzzle with one solution, writes the steps in plain sentences, then the solved "
        "grid. For one with none, it marks givens that cannot hold together and names likely "
        "typos. For one with several, it shows two of them and givens that would make it unique. "
        "With --partial it starts from the digits that a player has entered. The format marks "
        "shows the position that the steps reach.",
    .examples =
        "sudoku explain today.txt\nsudoku explain --hint --partial --solutions mine.txt today.txt\n"
        "sudoku explain --steps 20 --format marks today.txt",
    .run = run_explain,
};

}  // namespace sudoku::cli
