#include "sudoku/grading.hpp"

#include "api/search.hpp"
#include "tools/credit.hpp"

namespace sudoku {
namespace {

Grade::Status status_of(const Grid& attempt, const engine::Outcome& outcome) {
  if (outcome.count == 0) return Grade::Status::kUnsolvable;
  if (outcome.count > 1) return Grade::Status::kMultiple;
  return attempt == outcome.solutions[0] ? Grade::Status::kOk : Grade::Status::kWrongSolution;
}

}  // namespace

std::optional<double> Credit::accuracy() const {
  const std::size_t blanks = right + wrong + unfilled;
  if (blanks == 0) return std::nullopt;
  return static_cast<double>(right) / static_cast<double>(blanks);
}

OrError<Grade> grade(const Grid& puzzle, const Grid& attempt) {
  if (auto error = api::error_in_cells(puzzle)) return std::move(*error);
  if (auto error = api::error_in_cells(attempt)) return std::move(*error);
  const engine::Outcome outcome = api::search_one(puzzle, api::kFindOnlySolution);
  return Grade{status_of(attempt, outcome), tools::credit_for(attempt, candidates_of(puzzle),
                                                              outcome, api::LocalSolver().get())};
}

std::string_view status_name(Grade::Status status) {
  switch (status) {
    case Grade::Status::kOk: return "ok";
    case Grade::Status::kWrongSolution: return "wrong-solution";
    case Grade::Status::kUnsolvable: return "unsolvable";
    case Grade::Status::kMultiple: return "multiple";
  }
  return {};
}

}  // namespace sudoku
