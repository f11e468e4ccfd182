#include "cli/facts/requirements.hpp"

#include "cli/facts/claims.hpp"
#include "cli/facts/table.hpp"
#include "cli/run/reasons.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;
using Verdict = std::optional<Failure>;

/// For a puzzle with several solutions, no one entry need be to blame.
Verdict unless_entries_fit(const Job& job, const Record& record) {
  CandidateGrid entered = job.batch.candidates(record);
  for (Cell cell = 0; cell < kCells; ++cell)
    entered[cell] &= allowed_by(job.batch.solution(record)[cell]);
  if (job.solver.search({&entered, 1}, {.limit = 1})[0].count > 0) return std::nullopt;
  return Failure{Status::kWrongSolution, "no solution has all the digits that were entered"};
}

Verdict must_be_sound(Facts& facts, const Record& record) {
  const Job& job = facts.job();
  const engine::Outcome& outcome = facts.outcome(record);
  if (!facts.is_sound(record)) return unless_unique(job.batch, record, outcome);
  if (record.supplied == Record::Supplied::kNothing) {
    if (!job.settings.require_solution) return std::nullopt;
    return Failure{Status::kWrongSolution, "no answer: the record has no solution"};
  }
  // The one solution that there is needs no second look.
  const Grid* supplied = job.supplied_solution(record);
  if (supplied != nullptr && *supplied == outcome.solutions[0]) return std::nullopt;
  if (supplied == nullptr || !job.settings.partial) return unless_solution_holds(job.batch, record);
  return outcome.count == 1 ? unless_entries_hold(job.batch, record, outcome.solutions[0])
                            : unless_entries_fit(job, record);
}

Verdict must_have_clues(Facts& facts, const Record& record) {
  const std::size_t clues = count_givens(facts.job().batch.grid(record));
  const tools::ClueRange range = *facts.job().settings.clues;
  if (range.includes(clues)) return std::nullopt;
  return Failure{Status::kClueCount,
                 say("{}, expected {}{}", text::counted(clues, "clue"), range.fewest,
                     range.fewest == range.most ? "" : say(" to {}", range.most))};
}

Verdict must_be_symmetric(Facts& facts, const Record& record) {
  return unless_symmetric(facts.job().batch.grid(record), facts.job().settings.symmetry);
}

Verdict must_be_minimal(Facts& facts, const Record& record) {
  const Cells& spare = facts.spare(record);
  if (!spare.any()) return std::nullopt;
  const Cell cell = spare.first();
  return Failure{
      Status::kNotMinimal,
      say("the {} in {} can go", symbol_of(facts.job().batch.grid(record)[cell]), cell_name(cell))};
}

Verdict must_have_level(Facts& facts, const Record& record) {
  const std::optional<logic::Rating>& rating = facts.rating(record);
  if (!rating) return Failure{Status::kDifficulty, "a puzzle with several solutions has no level"};
  if (facts.job().settings.ratings.accepts(*rating)) return std::nullopt;
  const std::string_view level = logic::level_name(rating->score);
  const std::string score = logic::score_name(rating->score);
  if (rating->is_exact)
    return Failure{Status::kDifficulty, say("{} ({}, {})", level, score, rating->technique)};
  return Failure{Status::kDifficulty, say("{} or harder (at least {})", level, score)};
}

Verdict must_have_true_fields(Facts& facts, const Record& record) {
  const std::vector<NamedFact>& verified = facts.job().settings.verified;
  const input::Values& claims = facts.job().batch.values(record);
  for (std::size_t i = 0; i < verified.size(); ++i) {
    const auto& [fact, name] = verified[i];
    if (i >= claims.size() || !claims[i])
      return Failure{Status::kWrongField, say("the record has no '{}'", name)};
    const output::Value truth = fact->of(facts, record);
    if (!is_true_claim(*claims[i], *fact, truth))
      return Failure{Status::kWrongField, false_claim(name, *claims[i], truth)};
  }
  return std::nullopt;
}

Verdict must_have_no_twin(Facts& facts, const Record& record) {
  if (facts.twin(record).empty()) return std::nullopt;
  const bool is_by_solution =
      facts.job().settings.comparison == Comparison::kSolution && facts.outcome(record).count == 1;
  return Failure{Status::kDuplicate,
                 say("{}equivalent to {}{}", is_by_solution ? "its solution is " : "",
                     is_by_solution ? "that of " : "", facts.twin(record))};
}

constexpr std::array kRequirements = std::to_array<Requirement>({
    {[](const Settings& /*settings*/) { return true; }, must_be_sound},
    {[](const Settings& settings) { return settings.clues.has_value(); }, must_have_clues},
    {[](const Settings& settings) { return settings.symmetry != tools::Symmetry::kNone; },
     must_be_symmetric},
    {[](const Settings& settings) { return settings.minimal; }, must_be_minimal},
    {[](const Settings& settings) { return settings.ratings.is_set(); }, must_have_level,
     Requirement::Pace::kByRecord},
    {[](const Settings& settings) { return !settings.verified.empty(); }, must_have_true_fields,
     Requirement::Pace::kByRecord},
    {[](const Settings& settings) { return settings.distinct || !settings.excluded_files.empty(); },
     must_have_no_twin, Requirement::Pace::kByRecord},
});

}  // namespace

std::span<const Requirement> all_requirements() { return kRequirements; }

void refuse_impossible_ratings(const Settings& settings) {
  if (!settings.ratings.is_possible())
    throw UsageError("no rating meets --difficulty, --score and --technique as given");
}

void refuse_senseless_requirements(const Settings& settings) {
  refuse_impossible_ratings(settings);
  for (const NamedFact& each : settings.verified) {
    if (each.fact->scope != Fact::Scope::kVerdict) continue;
    throw UsageError(
        say("--verify cannot take {}, which depends on --verify itself", each.fact->name));
  }
}

}  // namespace sudoku::cli
