#include "cli/commands/commands.hpp"
#include "cli/facts/requirements.hpp"

namespace sudoku::cli {
namespace {

void filter(const Examination& exam) {
  const Job& job = exam.job;
  job.for_each_record([&](const Record& record) {
    const Verdict verdict = judge(exam, record);
    const Answer answer = job.as_read(record, verdict);
    const bool is_kept = verdict.has_value() == job.settings.invert;
    is_kept ? job.answers.give(record, answer) : job.answers.withhold(record, answer);
  });
}

Exit run_filter(const Settings& settings) {
  const Plan plan{.outline = {output::Outline::Subject::kKeptPuzzle},
                  .remarks = Plan::Remarks::kInvalid,
                  .keep = settings.keep_fields ? input::Keep::kFields : input::Keep::kLines};
  return examine_inputs(settings, plan, filter).exit_unless_trouble();
}

}  // namespace

constexpr Command kFilter{
    .name = "filter",
    .summary = "keep the records that pass check",
    .operands = kInputs,
    .own_options = "invert keep-fields",
    .has_requirements = true,
    .formats = kGridFormats,
    .description =
        "Writes each record that meets the requirements of check, in its own layout unless you "
        "name a format. A CSV header is kept. A record inside a JSON or XML document comes out as "
        "a puzzle line, but --keep-fields keeps a JSON document whole.",
    .examples =
        "sudoku filter --distinct --difficulty easy,medium bank.csv > kept.csv\n"
        "sudoku filter --invert bank.csv > rejects.csv",
    .run = run_filter,
};

}  // namespace sudoku::cli
