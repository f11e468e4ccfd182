#include "cli/facts/examination.hpp"

#include "cli/facts/requirements.hpp"
#include "cli/facts/table.hpp"

namespace sudoku::cli {
namespace {

using Extent = logic::Profile::Extent;

/// Proving that there is no second solution is much of the work, so it is left out if nothing needs
/// it.
engine::Goal goal_for(const Settings& settings, const DuplicateRegistry& registry) {
  const bool any_solution_will_do = settings.allow_multiple && !settings.ratings.is_set() &&
                                    !settings.partial && !registry.is_in_use() &&
                                    settings.added.empty() && settings.verified.empty();
  return any_solution_will_do ? engine::Goal{.limit = 1, .keep = 1} : tools::kProveUnique;
}

/// Returns the least precision of ratings that serves the facts, the requirements and their
/// reasons.
logic::Precision precision_for(const Run& run, Needs needs) {
  const logic::RatingFilter& filter = run.settings().ratings;
  const bool reasons_name_ratings =
      filter.is_set() && (run.style().format != Format::kRecords || needs.has(Need::kReason));
  // A reason that stands beside a level must not say "or harder".
  if (needs.has(Need::kRating) || (needs.has(Need::kLevel) && reasons_name_ratings)) return {};

  // Otherwise a reason names the exact rating only if that is quick to find.
  constexpr logic::Precision kQuickRatings{.settled_from = 75, .alike_from = 75};
  logic::Precision precision = filter.precision();
  if (reasons_name_ratings) precision = precision | kQuickRatings;
  if (needs.has(Need::kLevel)) precision = precision | logic::kLevelOnly;
  return precision;
}

Extent extent_for(Needs needs) {
  if (needs.has(Need::kSteps)) return Extent::kSteps;
  return needs.has(Need::kRounds) ? Extent::kRounds : Extent::kOpening;
}

}  // namespace

Tally examine_inputs(const Settings& settings, Plan plan,
                     const std::function<void(const Examination&)>& answer) {
  const std::vector<RequirementTest> tests = tests_for(settings);
  const Needs needs(settings);
  const bool asks_for_rating = needs.has(Need::kLevel) || needs.has(Need::kRating);
  const Extent extent = extent_for(needs);
  plan.is_slow = settings.ratings.is_set() || asks_for_rating || needs.has(Need::kOpening) ||
                 extent > Extent::kOpening;
  for (const FactField& field : settings.verified) plan.read_fields.push_back(field.name);
  for (const FactField& field : settings.added)
    plan.new_fields.push_back({std::string(fact_of(field).name), field.name});

  Run run(settings, std::move(plan));
  DuplicateRegistry registry(run, needs.has(Need::kDuplicates));
  const Thoroughness thoroughness{goal_for(settings, registry), precision_for(run, needs), extent,
                                  asks_for_rating && extent > Extent::kOpening};
  return answer_inputs(run, [&](const Job& job) {
    FactCache cache(job, thoroughness);
    BatchDuplicates duplicates(job, registry, cache);
    answer({job, cache, duplicates, tests});
    duplicates.look_up_rest();
  });
}

}  // namespace sudoku::cli
