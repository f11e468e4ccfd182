#include "cli/facts/batch_duplicates.hpp"

namespace sudoku::cli {

BatchDuplicates::BatchDuplicates(const Job& job, DuplicateRegistry& registry, FactCache& cache)
    : job_(&job), registry_(&registry), cache_(&cache) {
  if (registry.is_in_use()) look_up_more();
}

std::optional<Original> BatchDuplicates::original_of(const Record& record) {
  while (originals_.size() <= job_->position_of(record)) look_up_more();
  return originals_[job_->position_of(record)];
}

void BatchDuplicates::look_up_rest() {
  while (registry_->is_in_use() && originals_.size() < job_->batch.records.size()) look_up_more();
}

void BatchDuplicates::look_up_more() {
  const auto rest = std::span(job_->batch.records).subspan(originals_.size());
  std::vector<equivalence::Signature> signatures;
  std::size_t size = 0;
  for (; size < rest.size(); ++size) {
    const Record& record = rest[size];
    if (!record.is_puzzle()) continue;
    if (!registry_->needs_solution(record)) {
      signatures.push_back({cache_->canon(record)});
      continue;
    }
    // Stopping before a slow puzzle lets the answers so far out. If the batch does not have its
    // turn yet, they could not go out anyway, so the time is better spent on that puzzle.
    if (size > 0 && cache_->outcomes().would_take_long(record) && registry_->has_turn(job_->parcel))
      break;
    const engine::Outcome& outcome = cache_->outcome(record);
    signatures.push_back(
        registry_->signature_of(job_->batch.candidates(record),
                                outcome.count == 1 ? outcome.solutions.data() : nullptr, minlex_));
  }
  registry_->look_up(job_->parcel, rest.first(size), signatures, originals_);
}

}  // namespace sudoku::cli
