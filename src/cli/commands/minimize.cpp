#include "tools/minimize.hpp"

#include "cli/commands/commands.hpp"
#include "cli/reasons.hpp"

namespace sudoku::cli {
namespace {

void minimize(const Job& job) {
  const Outcomes outcomes = job.search(kProveUnique);
  std::vector<std::optional<Failure>> failures(job.batch.records.size());
  std::vector<tools::Reduction> reductions;
  std::vector<Grid> solutions;
  for (const input::Record& record : job.batch.records) {
    if (!record.is_puzzle()) continue;
    failures[job.position_of(record)] = unless_unique(job.batch, record, outcomes[record]);
    if (outcomes[record].count != 1) continue;
    reductions.push_back(tools::minimizing(job.batch.candidates(record)));
    solutions.push_back(outcomes[record].solutions[0]);
  }
  tools::reduce(reductions, job.solver);

  std::size_t next = 0;
  job.for_each_puzzle([&](const input::Record& record) {
    if (const auto& failure = failures[job.position_of(record)]) {
      return job.answers.failure(record, *failure);
    }
    const Candidates& marks = reductions[next].puzzle;
    const Grid givens = givens_of(marks);
    const bool has_marks = record.kind == input::Record::Kind::kPencilMarks;
    job.answers.puzzle(record,
                       has_marks ? PuzzleView{.marks = &marks} : PuzzleView{.givens = &givens},
                       &solutions[next++]);
    ++job.answers.tally()[Status::kOk];
  });
}

}  // namespace

constexpr Command kMinimize{
    .name = "minimize",
    .summary = "take givens out of each puzzle until none can go",
    .operands = kInputs,
    .own_options = "",
    .formats = kGridFormats,
    .description =
        "Takes out, in reading order, each given that the one solution does not need. A puzzle "
        "with no solution or several gets its word.",
    .examples = "sudoku minimize bank.txt\nsudoku generate --solved | sudoku minimize",
    .run = [](const Settings& settings) { return run_filter(settings, kPuzzleColumns, minimize); },
};

}  // namespace sudoku::cli
