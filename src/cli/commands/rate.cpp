#include "cli/commands/commands.hpp"
#include "cli/reasons.hpp"

namespace sudoku::cli {
namespace {

void write_rating(const Job& job, const input::Record& record, logic::Rating rating) {
  const std::string score = logic::score_name(rating.score);
  const std::string_view level = logic::level_name(rating.score);
  text::Buffer& out = job.answers.start(false);
  if (job.settings.format == Format::kJson) {
    text::JsonObject json = job.answers.json_for(record, job.puzzle(record), word_for(Status::kOk));
    out << json.raw("score", score)
               .string("level", level)
               .string("technique", rating.technique)
               .text();
  } else if (job.settings.format == Format::kCsv) {
    out << job.puzzle(record).text() << ',' << score << ',' << level << ',' << rating.technique
        << ',' << word_for(Status::kOk);
  } else {
    out << score << '\t' << level << '\t' << rating.technique;
  }
  out << '\n';
}

void rate(const Job& job) {
  const Outcomes outcomes = job.search(kProveUnique);
  job.for_each_record([&](const input::Record& record) {
    const auto failure = record.is_puzzle() ? unless_unique(job.batch, record, outcomes[record])
                                            : Failure::of(job.batch, record);
    if (failure) return job.answers.plain_failure(record, *failure);
    write_rating(job, record,
                 logic::rate(job.batch.candidates(record), outcomes[record].solutions[0]));
    ++job.answers.tally()[Status::kOk];
  });
}

}  // namespace

constexpr Command kRate{
    .name = "rate",
    .summary = "write how hard each puzzle is for a person",
    .operands = kInputs,
    .own_options = "",
    .formats = "auto line csv json",
    .description =
        "Writes a score, a level and a technique, with tabs between: the hardest step that is "
        "needed if the easiest technique is always used. The scale is Sudoku Explainer's. Levels: "
        "easy below 1.5, medium below 2.5, hard below 5.0, diabolical below 10, then extreme.",
    .examples = "sudoku rate bank.txt | cut -f2 | sort | uniq -c",
    .run =
        [](const Settings& settings) {
          return run_filter(settings, "puzzle,score,level,technique,status", rate);
        },
};

}  // namespace sudoku::cli
