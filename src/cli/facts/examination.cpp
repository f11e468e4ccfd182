#include "cli/facts/examination.hpp"

#include "cli/facts/requirements.hpp"
#include "cli/facts/table.hpp"

namespace sudoku::cli {
namespace {

using Extent = logic::Profile::Extent;

/// Proving that there is no second solution is much of the work, so it is left out if nothing needs
/// it.
engine::Goal goal_for(const Settings& settings, const DuplicateRegistry& registry,
                      bool wants_reasons) {
  const bool any_solution_will_do = settings.allow_multiple && !settings.ratings.is_set() &&
                                    !settings.partial && !registry.is_in_use() &&
                                    settings.added.empty() && settings.verified.empty();
  if (any_solution_will_do) return {.limit = 1, .keep = 1};
  // Only a reason needs the second solution itself.
  return wants_reasons ? tools::kProveUnique : engine::Goal{.limit = 2, .keep = 1};
}

/// Returns the least precision of ratings that serves the facts, the requirements and their
/// reasons.
logic::Precision precision_for(const logic::RatingFilter& filter, Needs needs, bool wants_reasons) {
  const bool reasons_name_ratings = filter.is_set() && wants_reasons;
  // A reason that stands beside a level must not say "or harder".
  if (needs.has(Work::kRating) || (needs.has(Work::kLevel) && reasons_name_ratings)) return {};

  // Otherwise a reason names the exact rating only if that is quick to find.
  logic::Precision precision = filter.precision();
  if (reasons_name_ratings) precision = precision | logic::kQuickRatings;
  if (needs.has(Work::kLevel)) precision = precision | logic::kLevelOnly;
  return precision;
}

Extent extent_for(Needs needs) {
  if (needs.has(Work::kSteps)) return Extent::kSteps;
  return needs.has(Work::kRounds) ? Extent::kRounds : Extent::kOpening;
}

}  // namespace

Tally examine_inputs(const Settings& settings, Plan plan,
                     const std::function<void(const Examination&)>& answer) {
  const std::vector<RequirementTest> tests = tests_for(settings);
  const Needs needs(settings);
  const bool asks_for_rating = needs.has(Work::kLevel) || needs.has(Work::kRating);
  const Extent extent = extent_for(needs);
  plan.is_slow = settings.ratings.is_set() || asks_for_rating || needs.has(Work::kOpening) ||
                 extent > Extent::kOpening;
  for (const FactField& field : settings.verified) plan.read_fields.push_back(field.name);
  for (const FactField& field : settings.added)
    plan.new_fields.push_back({std::string(fact_of(field).name), field.name});

  Run run(settings, std::move(plan));
  DuplicateRegistry registry(run, needs.has(Work::kDuplicates));
  // The format of the user's own records has no room for a reason, unless that is one of the facts.
  const bool wants_reasons = run.style().format != Format::kRecords || needs.has(Work::kReason);
  const Thoroughness thoroughness{goal_for(settings, registry, wants_reasons),
                                  precision_for(settings.ratings, needs, wants_reasons), extent,
                                  asks_for_rating && extent > Extent::kOpening};
  return answer_inputs(run, [&](const Job& job) {
    FactCache cache(job, thoroughness);
    BatchDuplicates duplicates(job, registry, cache);
    answer({job, cache, duplicates, tests, wants_reasons});
    duplicates.look_up_rest();
  });
}

}  // namespace sudoku::cli
