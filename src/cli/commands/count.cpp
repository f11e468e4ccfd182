#include <charconv>

#include "cli/commands/commands.hpp"
#include "cli/job.hpp"

namespace sudoku::cli {
namespace {

constexpr std::uint64_t kDefaultLimit = 1'000'000;

void write_count(const Job& job, const input::Record& record, std::uint64_t count,
                 bool is_at_limit) {
  text::Buffer& out = job.answers.start(false);
  if (job.settings.format == Format::kJson) {
    text::JsonObject json = job.answers.json_for(record, job.puzzle(record), word_for(Status::kOk));
    out << json.number("count", count).raw("limit_reached", is_at_limit ? "true" : "false").text()
        << '\n';
    return;
  }
  if (job.settings.format == Format::kCsv) out << job.puzzle(record).text() << ',';
  std::array<char, 20> digits;
  for (const char digit : std::span(
           digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), count).ptr)) {
    out << digit;
  }
  if (is_at_limit) out << '+';
  out << '\n';
}

void count(const Job& job) {
  const std::uint64_t limit = job.settings.limit.value_or(kDefaultLimit);
  const Outcomes outcomes = job.search({.limit = limit});
  job.for_each_record([&](const input::Record& record) {
    if (!record.is_puzzle()) {
      return job.answers.plain_failure(record, Failure::of(job.batch, record));
    }
    ++job.answers.tally()[Status::kOk];
    write_count(job, record, outcomes[record].count, outcomes[record].count == limit);
  });
}

}  // namespace

constexpr Command kCount{
    .name = "count",
    .summary = "write the number of solutions of each puzzle",
    .operands = kInputs,
    .own_options = "limit",
    .formats = kGridFormats,
    .description =
        "Writes the number of solutions of each puzzle, or 'N+' once the limit of N is reached. "
        "The limit is 1000000 unless you set it. A count of 0 is an answer, not a failure.",
    .examples = "sudoku count puzzles.txt\nsudoku count --limit 2 bank.csv | sort | uniq -c",
    .run = [](const Settings& settings) { return run_filter(settings, "puzzle,count", count); },
};

}  // namespace sudoku::cli
