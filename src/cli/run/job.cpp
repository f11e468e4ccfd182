#include "cli/run/job.hpp"

#include "cli/args/inputs.hpp"
#include "cli/facts/table.hpp"
#include "cli/run/solution_feed.hpp"
#include "cli/run/terminal.hpp"

namespace sudoku::cli {
namespace {

input::ReadOptions read_options_of(const Run& run) {
  const Settings& settings = run.settings();
  const bool writes_records = run.style().format == Format::kRecords;
  const bool solutions_are_apart = !settings.solutions_file.empty();
  input::ReadOptions options{.keep = writes_records ? run.plan().keep : input::Keep::kNothing,
                             .from = settings.from,
                             .delimiter = settings.delimiter,
                             .puzzle_field = settings.puzzle_field,
                             .solution_field = solutions_are_apart ? "" : settings.solution_field,
                             .by_lines = settings.by_lines && !solutions_are_apart,
                             .splits_entries = settings.partial,
                             .is_strict = settings.strict};
  options.doubts_missing_solutions =
      run.plan().needs_puzzles && !settings.require_solution && !solutions_are_apart;
  for (const NamedFact& each : settings.verified) options.value_fields.push_back(each.name);
  for (const auto& [fact, name] : settings.added) {
    if (writes_records) options.new_fields.push_back({std::string(fact->name), name});
  }
  return options;
}

void show_totals(Run& run, const Tally& totals) {
  // GitHub shows no more annotations than this for a step.
  constexpr std::uint64_t kMostShown = 10;
  const std::uint64_t problems =
      totals.records() - totals[Status::kOk] + totals.input_errors + totals.strict_failures;
  if (totals.records() + problems == 0)
    run.show_problem(output::Severity::kError, "no puzzles to check");
  if (problems > kMostShown) {
    run.show_problem(output::Severity::kNotice,
                     std::to_string(problems) + " failures in all; the log lists every one");
  }
}

}  // namespace

LazyOutcomes::LazyOutcomes(const input::Batch& batch, engine::Goal goal, engine::Solver& solver,
                           engine::Outcomes& room)
    : batch_(&batch),
      goal_(goal),
      solver_(&solver),
      room_(&room),
      of_marks_(solver.start<CandidateGrid>(batch.pencil_marks, goal, {})),
      of_givens_(solver.start<Grid>(batch.givens, goal, std::move(room))) {}

void LazyOutcomes::finish(const Record& record) const {
  solver_->finish(batch_->candidates(record), goal_, of(record));
}

std::span<const Record> LazyOutcomes::stretch_from(const Record& first) const {
  const Record* end = std::to_address(batch_->records.end());
  return {&first, std::find_if(&first + 1, end, [&](const Record& record) {
            const bool starts_marks =
                record.kind == Record::Kind::kPencilMarks && first.kind != record.kind;
            return starts_marks || (record.is_puzzle() && would_take_long(record));
          })};
}

Tally answer_inputs(Run& run, const std::function<void(const Job&)>& answer) {
  const Settings& settings = run.settings();
  const std::vector<stream::Input> inputs = inputs_named(settings.operands);
  refuse_output_as_input(settings);
  refuse_standard_input_twice(settings);
  if (reads_puzzles_from_standard_input(settings) && !settings.quiet && input_is_terminal()) {
    write_messages(message_line(
        "waiting for puzzles on standard input; Ctrl-D ends, 'sudoku --help' has more"));
  }
  std::optional<SolutionFeed> feed;
  if (!settings.solutions_file.empty()) feed.emplace(settings);
  stream::RecordStream records(
      inputs, read_options_of(run),
      {run.threads(), run.plan().is_slow ? stream::kSmallChunk : stream::kLargestChunk},
      run.console().serial_clock());
  Tally totals = run.work([&](stream::Workers& workers, engine::Solver& solver) {
    stream::Parcel parcel;
    engine::Outcomes room;
    const auto recruit = [&](const stream::Chunk& chunk) {
      if (chunk.more_is_ready) workers.recruit();
    };
    while (records.next(parcel, recruit)) {
      const stream::Chunk& chunk = parcel.chunk;
      if (feed) feed->supply(chunk.index, parcel.batch);
      Answers answers(run, chunk.index, parcel.batch, chunk.input->name,
                      parcel.records_before_in_input);
      const engine::Cores::Claim busy(run.cores());
      solver.set_heartbeat([&answers] { answers.keep_up(); });
      answer({settings, parcel, parcel.batch, solver, room, answers});
      if (chunk.error) answers.input_error(*chunk.error);
      if (parcel.ends_empty_input() && run.plan().needs_puzzles && inputs.size() > 1)
        answers.warn({}, "it is empty");
      solver.set_heartbeat({});
      answers.close();
    }
  });
  if (feed) feed->finish(run, totals);
  if (run.plan().needs_puzzles) show_totals(run, totals);
  return totals;
}

Exit run_command(const Settings& settings, Plan plan,
                 const std::function<void(const Job&)>& answer) {
  Run run(settings, std::move(plan));
  return answer_inputs(run, answer).exit();
}

}  // namespace sudoku::cli
