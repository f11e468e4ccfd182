#include "cli/facts/facts.hpp"

#include "cli/facts/requirements.hpp"
#include "cli/facts/table.hpp"
#include "cli/run/reasons.hpp"
#include "tools/minimize.hpp"

namespace sudoku::cli {
namespace {

/// To prove that there is no second solution is much of the work, and may not be called for.
engine::Goal goal_for(const Settings& settings, const Twins& twins) {
  const bool any_will_do = settings.allow_multiple && !settings.ratings.is_set() &&
                           !settings.partial && !twins.are_wanted() && settings.added.empty() &&
                           settings.verified.empty();
  return any_will_do ? engine::Goal{.limit = 1, .keep = 1} : kProveUnique;
}

/// How far a rating must go for the requirements and the facts that are asked for.
logic::Question question_for(const Job& job) {
  logic::Question question = job.whole_question();
  const Settings& settings = job.settings;
  if (asks_for(settings, "score") || asks_for(settings, "technique") || asks_for(settings, "level"))
    return question;
  const logic::Question least = settings.ratings.question();
  // A reason names the rating, as long as that is quick to find.
  constexpr logic::Score kSlowFrom = 75;
  const bool shows_reasons =
      job.answers.style().format != Format::kRecords || asks_for(settings, "reason");
  question.settled_from = std::max(least.settled_from, shows_reasons ? kSlowFrom : 0);
  question.alike_from = std::max(least.alike_from, shows_reasons ? kSlowFrom : 0);
  return question;
}

}  // namespace

Facts::Facts(const Job& job, Twins& twins)
    : job_(&job), twins_(&twins), goal_(goal_for(job.settings, twins)) {
  if (!twins.are_wanted()) return;
  twin_places_.reserve(job.batch.records.size());  // callers hold views of them
  look_up_more_twins();
}

void Facts::finish() {
  if (twins_->are_wanted() && !job_->batch.records.empty()) twin(job_->batch.records.back());
}

const std::optional<Failure>& Facts::verdict(const Record& record) {
  verdicts_.resize(job_->batch.records.size());
  const std::size_t position = job_->position_of(record);
  if (position >= judged_together_up_to_) judge_together(outcomes().stretch_from(record));
  std::optional<Failure>& verdict = verdicts_[position];
  if (position < judged_up_to_ || !record.is_puzzle()) return verdict;
  judged_up_to_ = position + 1;
  for (const Requirement* requirement : later_requirements_) {
    if (!verdict) verdict = requirement->test(*this, record);
  }
  return verdict;
}

void Facts::judge_together(std::span<const Record> records) {
  const std::span verdicts = std::span(verdicts_).subspan(job_->position_of(records[0]));
  judged_together_up_to_ = job_->position_of(records.back()) + 1;
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (records[i].kind == Record::Kind::kInvalid)
      verdicts[i] = {Status::kInvalid, job_->batch.reason(records[i])};
  }
  is_judging_ = true;
  later_requirements_.clear();
  for (const Requirement& requirement : all_requirements()) {
    if (!requirement.is_set(job_->settings)) continue;
    if (requirement.pace == Requirement::Pace::kByRecord) {
      later_requirements_.push_back(&requirement);
      continue;
    }
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (!records[i].is_puzzle() || verdicts[i]) continue;
      if (auto failure = requirement.test(*this, records[i])) verdicts[i] = std::move(failure);
    }
  }
  is_judging_ = false;
}

std::uint64_t Facts::index(const Record& record) {
  if (indices_.empty()) {
    std::uint64_t index = job_->parcel.records_before;
    for (const Record& each : job_->batch.records)
      indices_.push_back(index += each.gets_answer() ? 1U : 0U);
  }
  return indices_[job_->position_of(record)];
}

output::Number Facts::count(const Record& record) {
  const std::uint64_t limit = job_->settings.limit.value_or(kDefaultLimit);
  std::uint64_t count = std::min(outcome(record).count, limit);
  if (count == 2 && limit > 2) {
    if (!counts_) {
      counts_.emplace(job_->batch, engine::Goal{.limit = limit}, job_->solver, room_for_counts_);
    }
    count = (*counts_)[record].count;
  }
  return {count, count == limit};
}

const Cells& Facts::spare(const Record& record) {
  if (!spare_.of(*job_, record)) find_spare_from(record);
  return *spare_.of(*job_, record);
}

void Facts::find_spare_from(const Record& first) {
  std::vector<const Record*> records;
  std::vector<tools::Solved> puzzles;
  for (const Record& record : outcomes().stretch_from(first)) {
    const bool has_failed = is_judging_ && verdicts_[job_->position_of(record)];
    if (!record.is_puzzle() || has_failed || spare_.of(*job_, record) || !is_sound(record))
      continue;
    records.push_back(&record);
    puzzles.push_back({job_->batch.candidates(record), outcome(record).solutions[0]});
  }
  const std::vector<Cells> spare = tools::find_spare_givens(puzzles, job_->solver);
  for (std::size_t i = 0; i < spare.size(); ++i) spare_.of(*job_, *records[i]) = spare[i];
}

const std::optional<logic::Rating>& Facts::rating(const Record& record) {
  auto& rating = ratings_.of(*job_, record);
  if (rating) return *rating;
  if (outcome(record).count != 1) return rating.emplace();
  if (!question_) question_ = question_for(*job_);
  return rating.emplace(
      logic::rate(job_->batch.candidates(record), outcome(record).solutions[0], *question_));
}

const std::optional<logic::Opening>& Facts::opening(const Record& record) {
  auto& opening = openings_.of(*job_, record);
  if (opening) return *opening;
  if (outcome(record).count != 1) return opening.emplace();
  return opening.emplace(logic::rate_opening(job_->batch.candidates(record),
                                             outcome(record).solutions[0], job_->whole_question()));
}

const Grid& Facts::canon(const Record& record) {
  std::optional<Grid>& canon = canons_.of(*job_, record);
  if (!canon) canon = minlex_(*job_->puzzle(record).givens);
  return *canon;
}

/// Later chunks wait for this one's last look-up, so it does not stop early before its turn.
void Facts::look_up_more_twins() {
  const auto rest = std::span(job_->batch.records).subspan(twin_places_.size());
  std::vector<Signature> signatures;
  std::size_t size = 0;
  for (; size < rest.size(); ++size) {
    const Record& record = rest[size];
    if (!record.is_puzzle()) continue;
    if (!twins_->needs_solution(record)) {
      signatures.push_back({canon(record)});
      continue;
    }
    if (size > 0 && outcomes().would_take_long(record) && twins_->has_turn(job_->parcel)) break;
    const engine::Outcome& found = outcome(record);
    signatures.push_back(twins_->signature_of(job_->batch.candidates(record),
                                              found.count == 1 ? found.solutions.data() : nullptr,
                                              minlex_));
  }
  twins_->look_up(job_->parcel, rest.first(size), signatures, twin_places_);
}

std::string_view Facts::twin(const Record& record) {
  while (twin_places_.size() <= job_->position_of(record)) look_up_more_twins();
  return twin_places_[job_->position_of(record)];
}

Tally examine_inputs(const Settings& settings, Plan plan,
                     const std::function<void(Facts&)>& answer) {
  refuse_senseless_requirements(settings);
  const auto rates = [](const NamedFact& each) { return each.fact->scope == Fact::Scope::kRating; };
  plan.is_slow = settings.ratings.is_set() || std::ranges::any_of(settings.added, rates) ||
                 std::ranges::any_of(settings.verified, rates);
  Run run(settings, std::move(plan));
  Twins twins(run);
  return answer_inputs(run, [&](const Job& job) {
    Facts facts(job, twins);
    answer(facts);
    facts.finish();
  });
}

}  // namespace sudoku::cli
