#include "cli/run/record_tests.hpp"

namespace sudoku::cli {

using Supplied = Record::Supplied;

Verdict test_supplied_solution(const Job& job, const Record& record) {
  if (record.supplied == Supplied::kNothing) return std::nullopt;
  if (record.supplied != Supplied::kSolution)
    return Failure(Status::kWrongSolution, job.batch.reason(record));
  return tools::test_solution(job.batch.candidates(record), job.batch.solution(record));
}

Verdict test_supplied_entries(const Job& job, const Record& record,
                              const engine::Outcome& outcome) {
  const Grid* entries = job.supplied_solution(record);
  if (entries == nullptr) return test_supplied_solution(job, record);
  if (outcome.count == 1) return tools::test_entries(*entries, outcome.solutions[0]);
  return tools::test_entries_fit(job.batch.candidates(record), *entries, job.solver);
}

Verdict test_solution_can_be_written(const Job& job, const Record& record) {
  const Format format = job.answers.style().format;
  // A record that is written back whole can carry a field with no grid in it.
  const bool is_lost = record.supplied == Supplied::kDamagedSolution ||
                       (record.supplied == Supplied::kNoGrid && format != Format::kRecords);
  return is_lost && carries_solutions(format) ? test_supplied_solution(job, record) : std::nullopt;
}

}  // namespace sudoku::cli
