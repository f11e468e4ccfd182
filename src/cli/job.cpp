#include "cli/job.hpp"

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "stream/record_stream.hpp"

namespace sudoku::cli {

Outcomes::Outcomes(const input::Batch& batch, engine::Goal goal, engine::Solver& solver) {
  const std::span<const engine::Outcome> of_marks = solver.search(batch.pencil_marks, goal);
  of_marks_.assign(of_marks.begin(), of_marks.end());
  of_givens_ = solver.search(batch.givens, goal);
}

void Job::pass_on(const input::Record& note) const {
  if (note.kind == input::Record::Kind::kWarning) {
    answers.remark(note, "warning: " + batch.reason(note));
  }
  if (note.kind == input::Record::Kind::kHeader && batch.keeps_source()) {
    answers.start(false) << batch.source(note) << '\n';
  }
}

Tally answer_inputs(Run& run, const std::function<void(const Job&)>& answer, bool keeps_source) {
  const std::vector<stream::Input> inputs = inputs_named(run.settings().operands);
  if (std::ranges::count(inputs, "-", &stream::Input::source) > 0 && !run.settings().quiet &&
      input_is_terminal()) {
    write_messages(message_line(
        "waiting for puzzles on standard input; Ctrl-D ends, 'sudoku --help' has more"));
  }
  stream::RecordStream records(inputs, run.threads(), run.console().serial_clock());
  return run.work([&](stream::Workers& workers, engine::Solver& solver) {
    stream::Parcel parcel(keeps_source);
    const auto recruit = [&](const stream::Chunk& chunk) {
      if (chunk.more_is_ready) workers.recruit();
    };
    while (records.next(parcel, recruit)) {
      const stream::Chunk& chunk = parcel.chunk;
      Answers answers(run, chunk.index, parcel.batch, chunk.input->name);
      const engine::Cores::Claim busy(run.cores());
      const auto input = static_cast<std::size_t>(chunk.input - inputs.data());
      answer({run.settings(), parcel.batch, inputs, input, parcel.records_before, solver, answers});
      if (chunk.error) answers.input_error(*chunk.error);
      answers.close();
    }
  });
}

Exit run_filter(const Settings& settings, std::string_view csv_header,
                const std::function<void(const Job&)>& answer) {
  Run run(settings, csv_header);
  return answer_inputs(run, answer).exit();
}

}  // namespace sudoku::cli
