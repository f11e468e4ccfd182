#include "cli/commands/commands.hpp"
#include "cli/requirements.hpp"
#include "cli/terminal.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

std::string annotation(const Job& job, const input::Record& record, const Failure& failure) {
  const std::string column = record.column == 0 ? "" : say(",col={}", record.column);
  return say("::error file={},line={}{},title={}::{}\n", text::github_property(job.answers.file()),
             record.line, column, word_for(failure.status),
             text::github_message(say("{}: {}", word_for(failure.status), failure.reason)));
}

std::string finding(const Job& job, const input::Record& record, const Failure& failure) {
  const std::string_view word = word_for(failure.status);
  const std::string column = record.column == 0 ? "" : say(" (column {})", record.column);
  return say("{}:{}: {}: {}{}\n", text::printable(job.answers.file()), record.line,
             job.answers.has_color() ? say("\x1b[1;31m{}\x1b[0m", word) : std::string(word),
             text::printable(failure.reason), column);
}

void report(const Job& job, const input::Record& record, const std::optional<Failure>& failure) {
  const Status status = failure ? failure->status : Status::kOk;
  const Format format = job.settings.format;
  ++job.answers.tally()[status];
  const Grid* givens = record.is_puzzle() ? job.puzzle(record).givens : nullptr;
  if (givens != nullptr && std::memchr(givens->data(), kBlank, kCells) == nullptr)
    ++job.answers.tally().full_grids;
  if (is_table(format)) {
    job.answers.row(record, job.puzzle(record), job.supplied_solution(record), word_for(status),
                    failure ? failure->reason : "");
    if (failure && format == Format::kCsv) job.answers.remark(record, failure->reason);
  } else if (failure) {
    job.answers.start(false) << (format == Format::kGithub ? annotation : finding)(job, record,
                                                                                   *failure);
  }
}

std::string summary(const Tally& totals) {
  std::string text =
      say("checked {}: {}", text::counted(totals.records(), "puzzle"), outcomes_of(totals));
  if (totals.verified_solutions > 0) {
    text += say("; {} verified", text::counted(totals.verified_solutions, "supplied solution"));
  }
  // A solution that stands alone is a record of its own, and has been verified against nothing.
  if (totals.full_grids > 0) {
    text += say("; {} with nothing to solve", text::counted(totals.full_grids, "full grid"));
  }
  if (totals.input_errors > 0) {
    text += say("; {} unusable", text::counted(totals.input_errors, "input"));
  }
  return text;
}

Exit run_check(const Settings& settings) {
  Run run(settings, kPuzzleColumns);
  Requirements requirements;
  const Tally totals = answer_inputs(run, [&](const Job& job) {
    const Requirements::Failures failures = requirements.judge(job);
    job.for_each_record([&](const input::Record& record) {
      report(job, record, failures[job.position_of(record)]);
    });
  });
  // A CI job must not pass on nothing.
  if (totals.records() == 0) {
    if (totals.input_errors == 0) write_messages(message_line("no puzzles to check"));
    return Exit::kTrouble;
  }
  if (!settings.quiet) write_messages(message_line(summary(totals)));
  return totals.exit();
}

}  // namespace

constexpr Command kCheck{
    .name = "check",
    .summary = "report the puzzles that are not sound, for CI",
    .operands = kInputs,
    .own_options = "allow-multiple clues minimal distinct difficulty",
    .formats = "auto line grid box csv json github",
    .description =
        "Writes 'FILE:LINE: WORD: reason' for each puzzle that fails a requirement, and a summary "
        "to standard error. A puzzle must have exactly one solution, and a solution supplied with "
        "it must be right. Options add more. Empty input is an error.",
    .examples =
        "sudoku check bank/*.txt\n"
        "sudoku check --format github --distinct --clues 17-32 bank.csv",
    .run = run_check,
};

}  // namespace sudoku::cli
