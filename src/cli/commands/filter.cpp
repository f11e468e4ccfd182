#include "cli/commands/commands.hpp"
#include "cli/requirements.hpp"

namespace sudoku::cli {
namespace {

std::string with_line_feeds(std::string_view rows) {
  std::string text;
  char previous = 0;
  for (const char byte : rows) {
    if (byte != '\n' || previous != '\r') text += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  return text;
}

void keep(const Job& job, const input::Record& record, Status status) {
  const Format format = job.settings.format;
  const std::string_view source = job.batch.source(record);
  if (is_table(format)) {
    job.answers.row(record, job.puzzle(record), job.supplied_solution(record), word_for(status));
  } else if (record.container == input::Record::Container::kText && record.came_as_rows &&
             !source.empty()) {
    job.answers.start(true) << with_line_feeds(source) << '\n';
  } else if (!source.empty()) {
    job.answers.start(false) << source << '\n';
  } else if (!record.is_puzzle()) {
    job.answers.start(false) << word_for(status) << '\n';
  } else if (format == Format::kAuto) {
    job.answers.start(false) << job.puzzle(record).text() << '\n';
  } else {
    job.answers.puzzle(record, job.puzzle(record), nullptr);
  }
}

Exit run_filter(const Settings& settings) {
  Run run(settings, kPuzzleColumns);
  Requirements requirements;
  const auto filter = [&](const Job& job) {
    const Requirements::Failures failures = requirements.judge(job);
    job.for_each_record([&](const input::Record& record) {
      const std::optional<Failure>& failure = failures[job.position_of(record)];
      const Status status = failure ? failure->status : Status::kOk;
      ++job.answers.tally()[status];
      if (!record.is_puzzle()) job.answers.remark(record, job.batch.reason(record));
      if (failure.has_value() == settings.invert) keep(job, record, status);
    });
  };
  const Exit exit = answer_inputs(run, filter, settings.format == Format::kAuto).exit();
  // Leaving a puzzle out is this command's answer, not a failure.
  return exit == Exit::kPuzzleFailed ? Exit::kSuccess : exit;
}

}  // namespace

constexpr Command kFilter{
    .name = "filter",
    .summary = "keep the records that pass check",
    .operands = kInputs,
    .own_options = "allow-multiple clues minimal distinct difficulty invert",
    .formats = kGridFormats,
    .description =
        "Writes each record that meets the requirements of check, unchanged unless you name a "
        "format. A CSV header is kept. A record inside a JSON or XML document comes out as a "
        "puzzle line.",
    .examples =
        "sudoku filter --distinct --difficulty easy,medium bank.csv > kept.csv\n"
        "sudoku filter --invert bank.csv > rejects.csv",
    .run = run_filter,
};

}  // namespace sudoku::cli
