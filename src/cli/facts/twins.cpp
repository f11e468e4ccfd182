#include "cli/facts/twins.hpp"

#include "cli/args/inputs.hpp"
#include "cli/facts/reasons.hpp"
#include "cli/facts/table.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

/// A puzzle that cannot be read might be the one that has leaked.
void insist_on_whole(const stream::Parcel& parcel) {
  const std::string& file = parcel.chunk.input->name;
  const auto& records = parcel.batch.records;
  const auto invalid = std::ranges::find(records, Record::Kind::kInvalid, &Record::kind);
  if (invalid != records.end()) {
    throw UsageError(text::say("{}: {}; every record of --exclude must be a puzzle",
                               output::name_of(file, {invalid->line, invalid->column}),
                               parcel.batch.reason(*invalid)));
  }
  if (parcel.chunk.error) throw UsageError(text::say("{}: {}", file, *parcel.chunk.error));
}

}  // namespace

Twins::Twins(Run& run)
    : settings_(&run.settings()),
      notes_inputs_(settings_->distinct ||
                    (asks_for(*settings_, "duplicate-of") && settings_->excluded_files.empty())) {
  if (settings_->comparison && !are_wanted()) {
    throw UsageError("--compare is for --distinct, --exclude and the fact duplicate-of");
  }
  if (!settings_->excluded_files.empty()) read_excluded(run);
}

Likeness Twins::likeness_of(const Candidates& puzzle, const Grid* solution,
                            tools::Minlex& minlex) const {
  if (settings_->comparison == Comparison::kSolution && solution != nullptr)
    return {minlex(*solution)};
  return tools::likeness_of(puzzle, solution, minlex);
}

template <class Visit>
void Twins::for_each_puzzle(const stream::Parcel& parcel, std::span<const Likeness> likenesses,
                            const Visit& visit) {
  const std::string& file = parcel.chunk.input->name;
  if (files_.empty() || files_.back() != file) files_.push_back(file);
  const auto input = static_cast<std::uint32_t>(files_.size() - 1);
  auto number = static_cast<std::uint32_t>(parcel.records_before_in_input);
  auto likeness = likenesses.begin();
  for (std::size_t i = 0; i < parcel.batch.records.size(); ++i) {
    const Record& record = parcel.batch.records[i];
    if (record.gets_answer()) ++number;
    if (record.is_puzzle())
      visit(i, *likeness++, tools::Sighting{record.line, input, record.shares_line ? number : 0});
  }
}

std::vector<std::string> Twins::look_up(const stream::Parcel& parcel,
                                        std::span<const Likeness> likenesses) {
  std::vector<std::string> places(parcel.batch.records.size());
  turns_.wait_for(parcel.chunk.index);
  for_each_puzzle(parcel, likenesses,
                  [&](std::size_t position, const Likeness& likeness, tools::Sighting here) {
                    const auto earlier =
                        notes_inputs_ ? earlier_.note(likeness, here) : std::nullopt;
                    const auto excluded =
                        settings_->excluded_files.empty() ? std::nullopt : excluded_.find(likeness);
                    if (const auto twin = excluded ? excluded : earlier) {
                      places[position] = text::say(
                          "{}:{}{}", files_[twin->input], twin->line,
                          twin->record == 0 ? "" : text::say(", record {}", twin->record));
                    }
                  });
  turns_.serve_next();
  return places;
}

std::vector<Likeness> Twins::likenesses_of(const input::Batch& batch,
                                           engine::Solver& solver) const {
  tools::Minlex minlex;
  engine::Outcomes room;
  std::optional<LazyOutcomes> outcomes;
  std::vector<Likeness> likenesses;
  for (const Record& record : batch.records) {
    if (!record.is_puzzle()) continue;
    if (needs_solution(record) && !outcomes) outcomes.emplace(batch, kProveUnique, solver, room);
    const bool is_unique = outcomes && (*outcomes)[record].count == 1;
    likenesses.push_back(likeness_of(batch.candidates(record),
                                     is_unique ? (*outcomes)[record].solutions.data() : nullptr,
                                     minlex));
  }
  return likenesses;
}

void Twins::read_excluded(Run& run) {
  uses_standard_input(*settings_);
  const std::vector<stream::Input> inputs = inputs_named(settings_->excluded_files);
  stream::RecordStream records(
      inputs, {.puzzle_field = settings_->puzzle_field, .names_are_optional = true},
      {run.threads()}, run.console().serial_clock());
  stream::Turnstile turns;
  run.share([&](stream::Workers& workers, engine::Solver& solver) {
    for (stream::Parcel parcel; records.next(parcel);) {
      if (parcel.chunk.more_is_ready) workers.recruit();
      const engine::Cores::Claim busy(run.cores());
      const std::vector<Likeness> likenesses = likenesses_of(parcel.batch, solver);
      turns.wait_for(parcel.chunk.index);
      insist_on_whole(parcel);
      for_each_puzzle(parcel, likenesses,
                      [&](std::size_t /*position*/, const Likeness& likeness,
                          tools::Sighting here) { excluded_.note(likeness, here); });
      turns.serve_next();
    }
  });
  // A search for leaks must not pass on nothing.
  if (excluded_.is_empty()) run.abort(UsageError("--exclude names no puzzles"));
}

}  // namespace sudoku::cli
