#include "cli/requirements.hpp"

#include "cli/reasons.hpp"
#include "text/format.hpp"
#include "tools/minimize.hpp"
#include "tools/minlex.hpp"

namespace sudoku::cli {
namespace {

using input::Record;
using text::say;
using Failures = Requirements::Failures;

std::optional<Failure> unless_clues_fit(const Job& job, const Record& record) {
  if (!job.settings.clues) return std::nullopt;
  const std::size_t clues = count_givens(job.batch.grid(record));
  if (job.settings.clues->includes(clues)) return std::nullopt;
  const auto [fewest, most] = *job.settings.clues;
  return Failure{Status::kClueCount, say("{}, expected {}{}", text::counted(clues, "clue"), fewest,
                                         fewest == most ? "" : say(" to {}", most))};
}

std::optional<Failure> unless_sound(const Job& job, const Record& record,
                                    const engine::Outcome& outcome) {
  if (outcome.count == 0 || !job.settings.allow_multiple) {
    if (auto failure = unless_unique(job.batch, record, outcome)) return failure;
  }
  // The one solution that there is needs no second look.
  const Grid* supplied = job.supplied_solution(record);
  if (supplied == nullptr || *supplied != outcome.solutions[0]) {
    if (auto failure = unless_solution_holds(job.batch, record)) return failure;
  }
  if (supplied != nullptr) ++job.answers.tally().verified_solutions;
  return unless_clues_fit(job, record);
}

void require_minimal(const Job& job, Failures& failures) {
  std::vector<Candidates> puzzles;
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < failures.size(); ++i) {
    if (failures[i] || !job.batch.records[i].is_puzzle()) continue;
    puzzles.push_back(job.batch.candidates(job.batch.records[i]));
    positions.push_back(i);
  }
  const std::vector<std::optional<Cell>> spare = tools::find_spare_givens(puzzles, job.solver);
  for (std::size_t i = 0; i < spare.size(); ++i) {
    if (const std::optional<Cell> cell = spare[i]) {
      failures[positions[i]] = {
          Status::kNotMinimal,
          say("the {} in {} can go", digits_name(puzzles[i][*cell]), cell_name(*cell))};
    }
  }
}

/// `solution` is blank unless it is the only one.
std::optional<Failure> unless_level_fits(const Job& job, const Record& record,
                                         const Grid& solution) {
  if (solution[0] == kBlank) {
    return Failure{Status::kDifficulty, "a puzzle with several solutions has no level"};
  }
  const logic::Rating rating = logic::rate(job.batch.candidates(record), solution);
  if (job.settings.allows_level_of(rating.score)) return std::nullopt;
  return Failure{Status::kDifficulty, say("{} ({}, {})", logic::level_name(rating.score),
                                          logic::score_name(rating.score), rating.technique)};
}

}  // namespace

Failures Requirements::judge(const Job& job) {
  const Settings& settings = job.settings;
  const std::span<const Record> records = job.batch.records;
  const bool keeps_solutions = settings.levels.any() || settings.distinct;
  const bool needs_just_one = settings.allow_multiple && !keeps_solutions;
  const Outcomes outcomes =
      job.search(needs_just_one ? engine::Goal{.limit = 1, .keep = 1} : kProveUnique);

  Failures failures(records.size());
  std::vector<Grid> solutions(keeps_solutions ? records.size() : 0);
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (records[i].kind == Record::Kind::kInvalid) {
      failures[i] = Failure::of(job.batch, records[i]);
    }
    if (!records[i].is_puzzle()) continue;
    const engine::Outcome& outcome = outcomes[records[i]];
    failures[i] = unless_sound(job, records[i], outcome);
    if (keeps_solutions && outcome.count == 1) solutions[i] = outcome.solutions[0];
  }
  if (settings.minimal) require_minimal(job, failures);
  for (std::size_t i = 0; i < records.size() && settings.levels.any(); ++i) {
    if (records[i].is_puzzle() && !failures[i]) {
      failures[i] = unless_level_fits(job, records[i], solutions[i]);
    }
  }
  // Last, because it waits for the earlier batches.
  if (settings.distinct) require_distinct(job, solutions, failures);
  return failures;
}

void Requirements::require_distinct(const Job& job, std::span<const Grid> solutions,
                                    Failures& failures) {
  const input::Batch& batch = job.batch;
  tools::Minlex minlex;
  std::vector<Grid> forms;
  for (const Grid& givens : batch.givens) forms.push_back(minlex(givens));
  // Pencil marks have no minlex form. They are compared as they stand when their solution is in
  // its.
  std::vector<Candidates> mark_forms = batch.pencil_marks;
  for (std::size_t i = 0; i < failures.size(); ++i) {
    if (batch.records[i].kind != Record::Kind::kPencilMarks) continue;
    Candidates& marks = mark_forms[batch.records[i].puzzle];
    marks = minlex.transformation_for(solutions[i])(marks);
  }

  job.answers.await_turn();
  for (std::size_t i = 0; i < failures.size(); ++i) {
    const Record& record = batch.records[i];
    if (!record.is_puzzle()) continue;
    const tools::Sighting here{static_cast<std::uint32_t>(job.input), record.line};
    const auto earlier = record.kind == Record::Kind::kGivens
                             ? seen_givens_.note(forms[record.puzzle], here)
                             : seen_marks_.note(mark_forms[record.puzzle], here);
    if (earlier && !failures[i]) {
      failures[i] = {Status::kDuplicate,
                     say("equivalent to {}:{}", job.inputs[earlier->input].name, earlier->line)};
    }
  }
}

}  // namespace sudoku::cli
