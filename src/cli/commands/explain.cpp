#include "cli/commands/commands.hpp"
#include "cli/commands/explanation.hpp"
#include "cli/run/reasons.hpp"

namespace sudoku::cli {
namespace {

/// The puzzle, with the player's digits if they are to count.
CandidateGrid start_of(const Job& job, const Record& record) {
  CandidateGrid start = job.batch.candidates(record);
  const Grid* entries = job.settings.partial ? job.supplied_solution(record) : nullptr;
  for (Cell cell = 0; cell < kCells && entries != nullptr; ++cell)
    start[cell] &= allowed_by((*entries)[cell]);
  return start;
}

std::optional<Failure> unless_playable(const Job& job, const Record& record,
                                       const engine::Outcome& outcome) {
  if (auto failure = unless_unique(job.batch, record, outcome)) return failure;
  if (!job.settings.partial) return std::nullopt;
  return unless_entries_hold(job.batch, record, outcome.solutions[0]);
}

Explanation explain_record(const Job& job, const Record& record, const engine::Outcome& outcome) {
  const CandidateGrid puzzle = job.batch.candidates(record);
  const bool has_color = job.answers.style().has_color;
  if (outcome.count == 0) return explain_unsolvable(puzzle, job.solver, has_color);
  if (outcome.count > 1) return explain_multiple(puzzle, outcome.solutions, job.solver, has_color);
  const CandidateGrid start = start_of(job, record);
  const Grid& solution = outcome.solutions[0];
  if (job.settings.hint)
    return explain_next_digit(logic::steps_to_next_digit(start, solution, job.whole_question()));
  return explain_route(start, solution,
                       logic::route_to_solution(start, solution, job.whole_question()),
                       job.settings.steps, has_color);
}

void explain(const Job& job) {
  const LazyOutcomes outcomes = job.search(kProveUnique);
  job.for_each_puzzle([&](const Record& record) {
    const engine::Outcome& outcome = outcomes[record];
    const std::optional<Failure> failure = unless_playable(job, record, outcome);
    Answer answer = job.verdict(record, failure);
    answer.solution = nullptr;
    const Explanation explanation = answer.status == Status::kWrongSolution
                                        ? Explanation{failure->reason + '\n'}
                                        : explain_record(job, record, outcome);
    answer.prose = explanation.text;
    answer.details = explanation.json.members();
    job.answers.give(record, answer);
    job.answers.flush_if_long();
  });
}

/// Writes the pencil marks that the steps lead to.
void show_position(const Job& job) {
  const LazyOutcomes outcomes = job.search(kProveUnique);
  job.for_each_puzzle([&](const Record& record) {
    const Grid& solution = outcomes[record].solutions[0];
    if (const auto failure = unless_playable(job, record, outcomes[record]))
      return job.fail(record, *failure);
    const CandidateGrid start = start_of(job, record);
    std::vector<logic::Step> steps =
        job.settings.hint ? logic::steps_to_next_digit(start, solution, job.whole_question())
                          : logic::route_to_solution(start, solution, job.whole_question()).steps;
    steps.resize(std::min<std::uint64_t>(steps.size(), job.settings.steps.value_or(steps.size())));
    const CandidateGrid marks = logic::marks_after(start, steps);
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
                     {.outline = {output::Outline::Subject::kProse},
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
