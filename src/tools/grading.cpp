#include "tools/grading.hpp"

namespace sudoku::tools {

std::optional<Flaw> test_attempt(const Grid& attempt, const CandidateGrid& puzzle,
                                 const engine::Outcome& outcome, Leniency leniency,
                                 engine::Solver& solver) {
  if (!leniency.is_sound(outcome.count)) return test_unique(puzzle, outcome);
  if (!leniency.allows_blanks) return test_solution(puzzle, attempt);
  return outcome.count == 1 ? test_entries(attempt, outcome.solutions[0])
                            : test_entries_fit(puzzle, attempt, solver);
}

std::optional<Credit> credit_for(const Grid& attempt, const CandidateGrid& puzzle,
                                 const engine::Outcome& outcome, engine::Solver& solver) {
  const bool has_several = outcome.count > 1;
  if (outcome.count == 0 || (has_several && test_entries_fit(puzzle, attempt, solver)))
    return std::nullopt;
  Credit credit;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (is_single(puzzle[cell])) continue;
    if (attempt[cell] == kBlank) {
      ++credit.unfilled;
    } else {
      ++(has_several || attempt[cell] == outcome.solutions[0][cell] ? credit.right : credit.wrong);
    }
  }
  return credit;
}

}  // namespace sudoku::tools
