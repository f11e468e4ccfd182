#include "tools/credit.hpp"

#include "tools/flaws.hpp"

namespace sudoku::tools {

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
