#include "cli/facts/fact_cache.hpp"

#include "tools/minimize.hpp"

namespace sudoku::cli {

std::uint64_t FactCache::index(const Record& record) {
  if (indices_.empty()) {
    std::uint64_t index = job_->parcel.records_before;
    for (const Record& each : job_->batch.records)
      indices_.push_back(index += each.gets_answer() ? 1U : 0U);
  }
  return indices_[job_->position_of(record)];
}

output::Number FactCache::count(const Record& record) {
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

Cells FactCache::spare(const Record& record, const RecordFilter& will_be_asked) {
  if (const std::optional<Cells>& known = spare_.of(*job_, record)) return *known;

  std::vector<const Record*> records;
  std::vector<tools::Solved> puzzles;
  for (const Record& each : outcomes().stretch_from(record)) {
    if (&each != &record && (!each.is_puzzle() || spare_.of(*job_, each) || !will_be_asked(each)))
      continue;
    records.push_back(&each);
    puzzles.push_back({job_->batch.candidates(each), outcome(each).solutions[0]});
  }
  const std::vector<Cells> spare = tools::find_spare_givens(puzzles, job_->solver);
  for (std::size_t i = 0; i < spare.size(); ++i) spare_.of(*job_, *records[i]) = spare[i];
  return spare[0];
}

std::optional<logic::Rating> FactCache::rating(const Record& record) {
  if (outcome(record).count != 1) return std::nullopt;
  if (thoroughness_.takes_rating_from_profile) return profile(record)->rating;
  std::optional<logic::Rating>& rating = ratings_.of(*job_, record);
  if (!rating) {
    rating = logic::rate(job_->batch.candidates(record), outcome(record).solutions[0],
                         thoroughness_.precision, job_->heartbeat);
  }
  return rating;
}

const logic::Profile* FactCache::profile(const Record& record) {
  if (outcome(record).count != 1) return nullptr;
  std::optional<logic::Profile>& profile = profiles_.of(*job_, record);
  if (!profile) {
    profile = logic::profile_of(job_->batch.candidates(record), outcome(record).solutions[0],
                                thoroughness_.extent, job_->heartbeat);
  }
  return &*profile;
}

const Grid& FactCache::canon(const Record& record) {
  std::optional<Grid>& canon = canons_.of(*job_, record);
  if (!canon) canon = minlex_(*job_->puzzle(record).givens);
  return *canon;
}

}  // namespace sudoku::cli
