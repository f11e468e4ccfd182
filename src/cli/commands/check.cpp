#include "cli/commands/commands.hpp"
#include "cli/facts/requirements.hpp"
#include "cli/run/line_search.hpp"
#include "cli/run/terminal.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

bool is_full(const Grid* grid) {
  return grid != nullptr && std::memchr(grid->data(), kBlank, kCells) == nullptr;
}

/// Gives a record its verdict, and takes note of a full grid, which may be a solution without a
/// puzzle.
void report(const Job& job, const Record& record, const Answer& answer) {
  if (is_full(answer.puzzle.givens)) {
    ++job.answers.tally().full_grids;
    if (job.settings.strict && answer.failure == nullptr &&
        record.supplied == Record::Supplied::kNothing)
      job.answers.warn(job.answers.place_of(record), "a full grid is verified against no puzzle");
  }
  job.answers.give(record, answer);
}

void check(const Examination& exam) {
  const Job& job = exam.job;
  Tally& tally = job.answers.tally();
  job.for_each_record([&](const Record& record) {
    const Verdict verdict = judge(exam, record);
    const Answer answer = job.as_read(record, verdict);
    report(job, record, answer);
    if (answer.status() == Status::kWrongSolution) {
      if (record.supplied == Record::Supplied::kNothing ||
          record.supplied == Record::Supplied::kNoGrid)
        ++tally.missing_solutions;
    } else if (is_full(answer.solution) && exam.is_sound(record)) {
      ++tally.verified_solutions;
    }
  });
}

/// Checks plain lines when the only requirement is on the number of solutions.
void check_lines(const Job& job, const input::PlainLines& lines) {
  // Solutions are needed only to say where two of them differ.
  constexpr engine::Goal kFindTwo{.limit = 2, .keep = 2, .keeps_only_several = true};
  const LineSearch search(job, lines,
                          job.settings.allow_multiple ? engine::Goal{.limit = 1} : kFindTwo);
  search.answer(
      [&](std::size_t index) { return search.found_one(index) && lines.has_blank(index); },
      [](std::size_t /*first*/, std::size_t /*end*/) {},
      [&](const Record& record, const Grid& puzzle, const engine::Outcome& outcome) {
        const Verdict verdict = tools::test_unique(puzzle, outcome);
        report(job, record, {.failure = verdict ? &*verdict : nullptr, .puzzle = {&puzzle}});
      });
}

std::string summary(const Tally& totals) {
  std::string text =
      say("checked {}: {}", text::counted(totals.records(), "puzzle"), outcomes_of(totals));
  if (totals.missing_solutions > 0) {
    text += say("; {} of the wrong solutions {} no grid", totals.missing_solutions,
                totals.missing_solutions == 1 ? "has" : "have");
  }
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
  if (totals.strict_failures > 0) {
    text += say("; --strict fails on {}", text::counted(totals.strict_failures, "warning"));
  }
  return text;
}

Exit run_check(const Settings& settings) {
  Plan plan{.outline = {output::Outline::Subject::kVerdict},
            .remarks = Plan::Remarks::kUnlessShown,
            .gives_advice = true,
            .is_guard = true};
  const bool writes_only_failures =
      output::is_text(settings.format) || settings.format == Format::kGithub;
  if (writes_only_failures && requires_only_soundness(settings)) plan.answer_lines = check_lines;
  const Tally totals = examine_inputs(settings, plan, check);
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
    .purpose = Purpose::kChecking,
    .summary = "report the puzzles that are not sound, for CI",
    .operands = kInputs,
    .common_options = "strict distinct clues difficulty solutions",
    .has_requirements = true,
    .formats = "auto csv json json-array github",
    .description =
        "Writes 'FILE:LINE: STATUS: reason' for each puzzle that fails a requirement, and a "
        "summary to standard error. A puzzle must have exactly one solution, and a solution "
        "supplied with it must be right. Options add more. Empty input is an error. In CI, give "
        "--strict, so that nothing passes which the reader had to guess at.",
    .examples =
        "sudoku check --strict bank/*.txt\n"
        "sudoku check --strict --format github --distinct --clues 17-32 bank.csv\n"
        "sudoku check --solutions answers.txt puzzles.txt",
    .run = run_check,
};

}  // namespace sudoku::cli
