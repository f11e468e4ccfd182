#include "tools/grading.hpp"

#include "api/search.hpp"

namespace sudoku {

std::optional<double> Credit::accuracy() const {
  const std::size_t blanks = right + wrong + unfilled;
  if (blanks == 0) return std::nullopt;
  return static_cast<double>(right) / static_cast<double>(blanks);
}

OrError<Grade> grade(const Grid& puzzle, const Grid& attempt) {
  if (auto error = api::error_in_cells(puzzle)) return std::move(*error);
  if (auto error = api::error_in_cells(attempt)) return std::move(*error);
  const engine::Outcome outcome = api::search_one(puzzle, tools::kProveUnique);
  const CandidateGrid candidates = candidates_of(puzzle);
  api::LocalSolver solver;
  const auto flaw = tools::test_attempt(attempt, candidates, outcome, {}, solver.get());
  return Grade{flaw ? tools::status_of(*flaw) : Status::kOk,
               tools::credit_for(attempt, candidates, outcome, solver.get())};
}

}  // namespace sudoku
