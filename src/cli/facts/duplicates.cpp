#include "cli/facts/duplicates.hpp"

#include "equivalence/invariant.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using equivalence::Sighting;

/// Throws unless every record of an excluded file could be read. One that could not might be the
/// very puzzle that the user wants to keep out.
void insist_on_whole(const stream::Parcel& parcel) {
  const std::string& file = parcel.chunk.input->name;
  const auto& records = parcel.batch.records;
  const auto invalid = std::ranges::find(records, Record::Kind::kInvalid, &Record::kind);
  if (invalid != records.end()) {
    throw UsageError(text::say("{}: {}; every record of --exclude must be a puzzle",
                               output::name_of(file, {invalid->line, invalid->column}),
                               parcel.batch.reason(*invalid)));
  }
  if (const auto error = parcel.error()) throw UsageError(text::say("{}: {}", file, *error));
  if (parcel.ends_empty_input())
    throw UsageError(text::say("{}: it is empty, and --exclude needs puzzles", file));
}

}  // namespace

std::string Original::name() const {
  return text::say("{}:{}{}", *file, sighting.line,
                   sighting.record == 0 ? "" : text::say(", record {}", sighting.record));
}

DuplicateRegistry::DuplicateRegistry(Run& run, const Settings& settings, bool reports_originals)
    : settings_(&settings),
      notes_inputs_(settings_->distinct || (reports_originals && settings_->excluded.empty())) {
  if (settings_->comparison && !is_in_use()) {
    throw UsageError("--compare is for --distinct, --exclude and the fact duplicate-of");
  }
  if (!settings_->excluded.empty()) read_excluded(run);
}

Specimen DuplicateRegistry::specimen_of(output::Puzzle puzzle, const Grid* solution,
                                        equivalence::Minlex& minlex) const {
  const Grid* grid = compares_solutions() && solution != nullptr ? solution : puzzle.givens;
  if (grid == nullptr) return {.signature = equivalence::signature_of(*puzzle.marks, minlex)};
  return {*grid, sieve_.is_closed() ? 0 : equivalence::invariant_of(*grid)};
}

Sighting DuplicateRegistry::sighting_of(const stream::Parcel& parcel, const Record& record) {
  if (&record == parcel.batch.records.data()) {
    const std::string& file = parcel.chunk.input->name;
    const std::scoped_lock lock(mutex_);
    if (files_.empty() || files_.size() == excluded_files_ || files_.back() != file)
      files_.push_back(file);
    record_number_ = static_cast<std::uint32_t>(parcel.records_before_in_input);
  }
  if (record.gets_answer()) ++record_number_;
  return {record.line, static_cast<std::uint32_t>(files_.size() - 1),
          record.shares_line ? record_number_ : 0};
}

equivalence::Sieve::Finding DuplicateRegistry::sift(const Specimen& specimen, Sighting here,
                                                    equivalence::Sieve::Released& released) {
  if (specimen.signature) sieve_.close(released);
  const bool is_kept = notes_inputs_ || is_excluded(here);
  return sieve_.sift(specimen.grid, specimen.invariant,
                     is_kept ? std::optional(here) : std::nullopt, released);
}

std::optional<Sighting> DuplicateRegistry::note(const equivalence::Signature& signature,
                                                Sighting here) {
  if (is_excluded(here)) return excluded_.note(signature, here);
  const auto earlier = notes_inputs_ ? earlier_.note(signature, here) : std::nullopt;
  const auto excluded = settings_->excluded.empty() ? std::nullopt : excluded_.find(signature);
  return excluded ? excluded : earlier;
}

bool DuplicateRegistry::repeats(const SolvedPuzzle& made, equivalence::Minlex& minlex) {
  const Specimen specimen = specimen_of({&made.puzzle}, &made.solution, minlex);
  const Sighting here{.input = excluded_files_};
  std::unique_lock lock(mutex_);
  equivalence::Sieve::Released released;
  if (const auto [needs_form, original] = sift(specimen, here, released); !needs_form)
    return original.has_value();
  for (const auto& [grid, sighting] : released) note({minlex(grid)}, sighting);
  lock.unlock();
  const equivalence::Signature signature{minlex(specimen.grid)};
  lock.lock();
  return note(signature, here).has_value();
}

void DuplicateRegistry::look_up(const stream::Parcel& parcel,
                                std::span<std::optional<Specimen>> specimens,
                                std::vector<std::optional<Original>>& originals, Turns& turns) {
  const std::size_t first = originals.size();
  originals.resize(first + specimens.size());
  const bool ends_parcel = originals.size() == parcel.batch.records.size();

  turns.at_sieve.wait_for(parcel.chunk.index);
  equivalence::Sieve::Released released;
  // These are the specimens that need their forms.
  std::vector<std::pair<std::size_t, Sighting>> suspects;
  suspects.reserve(specimens.size());
  for (std::size_t i = 0; i < specimens.size(); ++i) {
    const Sighting here = sighting_of(parcel, parcel.batch.records[first + i]);
    if (!specimens[i]) continue;
    const auto [needs_form, original] = sift(*specimens[i], here, released);
    if (needs_form) suspects.emplace_back(i, here);
    if (original) originals[first + i] = {.sighting = *original};
  }
  if (ends_parcel) turns.at_sieve.serve_next();

  equivalence::Minlex minlex;
  for (auto& [grid, sighting] : released) grid = minlex(grid);
  for (const auto& [i, here] : suspects) {
    if (!specimens[i]->signature) specimens[i]->signature = {minlex(specimens[i]->grid)};
  }

  turns.at_catalogues.wait_for(parcel.chunk.index);
  for (const auto& [form, sighting] : released) note({form}, sighting);
  for (const auto& [i, here] : suspects) {
    if (const std::optional<Sighting> original = note(*specimens[i]->signature, here))
      originals[first + i] = {.sighting = *original};
  }
  if (ends_parcel) turns.at_catalogues.serve_next();

  const std::scoped_lock lock(mutex_);
  for (std::optional<Original>& original : std::span(originals).subspan(first)) {
    if (original) original->file = &files_[original->sighting.input];
  }
}

std::vector<std::optional<Specimen>> DuplicateRegistry::specimens_of(const input::Batch& batch,
                                                                     engine::Solver& solver) const {
  equivalence::Minlex minlex;
  engine::Outcomes room;
  std::optional<LazyOutcomes> outcomes;
  if (compares_solutions()) outcomes.emplace(batch, tools::kProveUnique, solver, room);
  std::vector<std::optional<Specimen>> specimens;
  for (const Record& record : batch.records) {
    std::optional<Specimen>& specimen = specimens.emplace_back();
    if (!record.is_puzzle()) continue;
    const bool is_unique = outcomes && (*outcomes)[record].count == 1;
    specimen = specimen_of(puzzle_of(batch, record),
                           is_unique ? (*outcomes)[record].solutions.data() : nullptr, minlex);
  }
  return specimens;
}

void DuplicateRegistry::read_excluded(Run& run) {
  stream::RecordStream records(
      settings_->excluded, {.puzzle_field = settings_->puzzle_field, .names_are_optional = true},
      {run.threads()});
  Turns turns;
  excluded_files_ = std::numeric_limits<std::uint32_t>::max();
  run.share([&](stream::Workers& workers, engine::Solver& solver) {
    for (stream::Parcel parcel; records.next(parcel);) {
      if (parcel.chunk.more_is_ready) workers.recruit();
      const engine::Cores::Claim busy(run.cores());
      std::vector<std::optional<Specimen>> specimens = specimens_of(parcel.batch, solver);
      turns.at_sieve.wait_for(parcel.chunk.index);
      insist_on_whole(parcel);
      run.console().add(run.warn(parcel.chunk.input->name, parcel.batch.warnings()));
      std::vector<std::optional<Original>> unused;
      look_up(parcel, specimens, unused, turns);
    }
  });
  excluded_files_ = static_cast<std::uint32_t>(files_.size());
}

void BatchDuplicates::start(std::function<bool(const Record&)> counts) {
  counts_ = std::move(counts);
  if (registry_->is_in_use()) look_up_more();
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
  std::vector<std::optional<Specimen>> specimens;
  specimens.reserve(rest.size());
  for (const Record& record : rest) {
    // Stopping before a slow puzzle lets the answers so far out. If the batch does not have its
    // turn yet, they could not go out anyway, so the time is better spent on that puzzle.
    if (record.is_puzzle() && !specimens.empty() && cache_->outcomes().would_take_long(record) &&
        registry_->has_turn(job_->parcel))
      break;
    specimens.push_back(record.is_puzzle() && counts_(record) ? std::optional(specimen_of(record))
                                                              : std::nullopt);
  }
  registry_->look_up(job_->parcel, specimens, originals_);
}

Specimen BatchDuplicates::specimen_of(const Record& record) {
  const bool is_unique = registry_->compares_solutions() && cache_->outcome(record).count == 1;
  return registry_->specimen_of(job_->puzzle(record),
                                is_unique ? cache_->outcome(record).solutions.data() : nullptr,
                                minlex_);
}

}  // namespace sudoku::cli
