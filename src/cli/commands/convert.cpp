#include "cli/commands/commands.hpp"
#include "cli/reasons.hpp"

namespace sudoku::cli {
namespace {

void convert(const Job& job) {
  job.for_each_puzzle([&](const input::Record& record) {
    if (const auto failure = unless_solution_carries(job, record)) {
      return job.answers.failure(record, *failure);
    }
    job.answers.puzzle(record, job.puzzle(record), job.supplied_solution(record));
    ++job.answers.tally()[Status::kOk];
  });
}

}  // namespace

constexpr Command kConvert{
    .name = "convert",
    .summary = "write each puzzle, unsolved, in another format",
    .operands = kInputs,
    .own_options = "",
    .formats = kGridFormats,
    .description =
        "Writes each puzzle as it was read. The formats csv and json also carry a supplied "
        "solution.",
    .examples = "sudoku convert --format line bank.json\nsudoku convert --format box today.txt",
    .run = [](const Settings& settings) { return run_filter(settings, kPuzzleColumns, convert); },
};

}  // namespace sudoku::cli
