#include "cli/commands/commands.hpp"
#include "cli/facts/table.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::cli {
namespace {

void annotate(const Examination& exam) {
  const Job& job = exam.job;
  const std::vector<FactField>& added = job.settings.added;
  std::vector<output::Value> values(added.size());
  job.for_each_record([&](const Record& record) {
    for (std::size_t i = 0; i < added.size(); ++i) values[i] = fact_of(added[i]).of(exam, record);
    Answer answer{.puzzle = job.puzzle(record), .values = values};
    if (record.is_puzzle()) return job.answers.give(record, answer);
    const Failure failure = job.unreadable(record);
    answer.failure = &failure;
    job.answers.give(record, answer);
  });
}

std::vector<std::string> names_of_new_fields(const Settings& settings) {
  if (settings.added.empty()) throw UsageError("annotate needs --add, as in --add solution,clues");
  const std::string_view of_format =
      settings.format == Format::kJson ? "file line column puzzle" : "puzzle";
  std::vector<std::string> names;
  for (const FactField& field : settings.added) {
    const std::string& name = field.name;
    if (std::ranges::count(names, name) > 0 || text::is_among(name, of_format)) {
      throw UsageError(text::say("the name '{}' is taken; choose another, as in --add {}=NAME",
                                 name, fact_of(field).name));
    }
    names.push_back(name);
  }
  return names;
}

Exit run_annotate(const Settings& settings) {
  const Plan plan{.outline = {.subject = output::Outline::Subject::kAnnotation,
                              .names = names_of_new_fields(settings),
                              .has_status_column = false},
                  .keep = input::Keep::kDocuments};
  return examine_inputs(settings, plan, annotate).exit();
}

}  // namespace

constexpr Command kAnnotate{
    .name = "annotate",
    .summary = "write each record with facts about its puzzle added",
    .operands = kInputs,
    .own_options = "add limit",
    .has_requirements = true,
    .formats = kValueFormats,
    .description =
        "Writes each record as it came, with fields added: columns in a table, keys in a JSON "
        "object, and fields after tabs on a plain line. A fact that does not apply is empty or "
        "null. The requirements of check bear on the facts status and reason.",
    .examples =
        "sudoku annotate --add solution,clues,level bank.csv > rated.csv\n"
        "sudoku annotate --add status=grade,reason --solution-field reply eval.jsonl",
    .run = run_annotate,
};

}  // namespace sudoku::cli
