#include "cli/commands/explaining.hpp"

#include "cli/run/record_tests.hpp"
#include "output/explanation.hpp"

namespace sudoku::cli {
namespace {

/// Where the steps for a record start from, or why there are none.
struct Start {
  /// The puzzle. With `--partial`, the digits that the player has entered are filled in.
  CandidateGrid position;
  Verdict failure;
};

Start start_of(const Job& job, const Record& record, const engine::Outcome& outcome,
               FinishedGrid finished_grid) {
  const CandidateGrid puzzle = job.batch.candidates(record);
  if (outcome.count != 1 || !job.settings.partial)
    return {puzzle, test_unique(job, record, outcome)};
  const Grid* entries = job.supplied_solution(record);
  const bool is_ignored = entries == nullptr || (finished_grid == FinishedGrid::kIsIgnored &&
                                                 *entries == outcome.solutions[0]);
  return {is_ignored ? puzzle : tools::with_entries(puzzle, *entries),
          test_supplied_entries(job, record, outcome)};
}

output::ShownRoute route_from(const CandidateGrid& start, const Grid& solution, const Job& job) {
  logic::Route route = logic::route_to_solution(start, solution, job.heartbeat);
  const std::uint64_t steps = route.steps.size();
  return {std::move(route), std::min(steps, job.settings.steps.value_or(steps)), solution};
}

output::Explanation explanation_of(const CandidateGrid& start, const engine::Outcome& outcome,
                                   const Job& job) {
  if (outcome.count == 0) return {start, tools::diagnose_unsolvable(start, job.solver)};
  if (outcome.count > 1)
    return {start, tools::diagnose_multiple(start, outcome.solutions, job.solver)};
  const Grid& solution = outcome.solutions[0];
  if (job.settings.hint)
    return {start, output::NextDigit{logic::steps_to_next_digit(start, solution, job.heartbeat)}};
  return {start, route_from(start, solution, job)};
}

void explain(const Job& job, const Record& record, const Start& start,
             const engine::Outcome& outcome) {
  // A player's mistakes are only named. Any step would start from a position that is wrong.
  if (start.failure && start.failure->status() == Status::kWrongSolution)
    return job.fail(record, *start.failure);
  const output::Explanation explanation = explanation_of(start.position, outcome, job);
  job.answers.give(record, {.failure = start.failure ? &*start.failure : nullptr,
                            .puzzle = job.puzzle(record),
                            .explanation = &explanation});
  job.answers.flush_if_long();
}

/// Writes the pencil marks that the steps lead to.
void show_position(const Job& job, const Record& record, const Start& start,
                   const engine::Outcome& outcome) {
  if (start.failure) return job.fail(record, *start.failure);
  const CandidateGrid& from = start.position;
  const Grid& solution = outcome.solutions[0];
  const CandidateGrid marks =
      job.settings.hint
          ? logic::marks_after(from, logic::steps_to_next_digit(from, solution, job.heartbeat))
          : logic::marks_after(from, route_from(from, solution, job).steps());
  job.answers.give(record, {.puzzle = {.marks = &marks}});
}

}  // namespace

Exit explain_inputs(const Settings& settings, FinishedGrid finished_grid, bool names_places) {
  const bool shows_position = settings.format == Format::kMarks || settings.format == Format::kSvg;
  Plan plan{.is_slow = true};
  if (!shows_position) {
    plan.outline = {.subject = output::Outline::Subject::kExplanation,
                    .names_places = names_places};
    plan.remarks = Plan::Remarks::kInvalid;
  }
  return run_command(settings, plan, [&](const Job& job) {
    const LazyOutcomes outcomes = job.search(tools::kProveUnique);
    job.for_each_puzzle([&](const Record& record) {
      const engine::Outcome& outcome = outcomes[record];
      (shows_position ? show_position : explain)(
          job, record, start_of(job, record, outcome, finished_grid), outcome);
    });
  });
}

}  // namespace sudoku::cli
