#include "cli/run/solution_feed.hpp"

#include "cli/run/inputs.hpp"
#include "cli/run/terminal.hpp"
#include "cli/run/typing.hpp"
#include "text/format.hpp"

namespace sudoku::cli {

using input::Record;
using text::say;

SolutionFeed::SolutionFeed(const Settings& settings)
    : inputs_(inputs_named({&settings.solutions_file, 1})),
      records_(inputs_,
               {.solution_field = settings.solution_field,
                .by_lines = settings.by_lines,
                .solutions_only = true},
               {}, unused_clock_) {
  prepare_for_typing(settings, inputs_, "the grid with your digits");
}

const Record* SolutionFeed::next() {
  while (true) {
    const std::vector<Record>& records = parcel_.batch.records;
    while (position_ < records.size()) {
      const Record& record = records[position_++];
      if (!record.gets_answer()) continue;
      ++taken_;
      return &record;
    }
    if (!records_.next(parcel_)) return nullptr;
    position_ = 0;
    std::ranges::move(parcel_.batch.warnings(), std::back_inserter(warnings_));
    if (!parcel_.chunk.error) continue;
    error_ = say("{}: {}", inputs_[0].name, *parcel_.chunk.error);
    // To call every solution wrong would only bury the cause.
    if (taken_ + parcel_.batch.count_answers() == 0) throw UsageError(*error_);
  }
}

void SolutionFeed::supply(std::uint64_t chunk, input::Batch& batch) {
  turns_.wait_for(chunk);
  const std::string& name = inputs_[0].name;
  for (Record& record : batch.records) {
    const Record* solution = record.gets_answer() ? next() : nullptr;
    if (!record.is_puzzle()) continue;
    const input::Batch& solutions = parcel_.batch;
    if (solution == nullptr) {
      batch.supply_fault(record, Record::Supplied::kNoGrid, say("no answer: {} has ended", name));
    } else if (solution->is_puzzle()) {
      const std::span<const Grid> beside = solutions.solutions(*solution);
      beside.empty() ? batch.supply(record, solutions.grid(*solution))
                     : batch.supply(record, beside);
    } else {
      const bool has_grid = solution->supplied != Record::Supplied::kNoGrid;
      batch.supply_fault(
          record, has_grid ? Record::Supplied::kDamagedSolution : Record::Supplied::kNoGrid,
          say("{}{}:{}: {}", has_grid ? "the solution is damaged: " : "no answer: ", name,
              solution->line, solutions.reason(*solution)));
    }
  }
  turns_.serve_next();
}

void SolutionFeed::finish(Run& run, Tally& totals) {
  const auto report = [&](std::string_view problem) {
    write_messages(message_line(problem));
    run.show_problem(output::Severity::kError, problem);
  };
  while (next() != nullptr) continue;
  totals.add(run.warn(inputs_[0].name, warnings_));
  if (error_) {
    ++totals.input_errors;
    report(*error_);
  }
  totals.unpaired = std::max(taken_, totals.records()) - std::min(taken_, totals.records());
  if (totals.unpaired == 0) return;
  report(say("{} has {} for {}", inputs_[0].name, text::counted(taken_, "record"),
             text::counted(totals.records(), "puzzle")));
}

}  // namespace sudoku::cli
