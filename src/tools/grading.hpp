// Grades an attempt at a puzzle, for `check` and for the library: a verdict, and partial credit.
#pragma once

#include <optional>

#include "sudoku/grading.hpp"
#include "tools/flaws.hpp"

namespace sudoku::tools {

/// What a grader lets pass. By default a puzzle must have one solution, and the attempt must be it.
struct Leniency {
  bool allows_multiple = false;
  /// The attempt may be unfinished, as long as its digits are right.
  bool allows_blanks = false;

  /// Returns whether a puzzle with this many solutions is fit to be attempted.
  bool is_sound(std::uint64_t solutions) const {
    return solutions == 1 || (solutions > 1 && allows_multiple);
  }
};

/// Returns a solution of the puzzle that has all the digits of the attempt, if there is one.
inline std::optional<Grid> solution_fitting(const Grid& attempt, const CandidateGrid& puzzle,
                                            engine::Solver& solver) {
  if (std::ranges::max(attempt) > kSide) return std::nullopt;
  const CandidateGrid entered = with_entries(puzzle, attempt);
  const engine::Outcome fitting =
      solver.search({&entered, 1}, {.limit = 1, .keep = 1, .takes_any = true})[0];
  return fitting.count > 0 ? std::optional(fitting.solutions[0]) : std::nullopt;
}

/// Returns what is wrong with the puzzle, or else with the attempt. `outcome` is that of a search
/// of the puzzle for `kProveUnique`.
inline std::optional<Flaw> test_attempt(const Grid& attempt, const CandidateGrid& puzzle,
                                        const engine::Outcome& outcome, Leniency leniency,
                                        engine::Solver& solver) {
  if (!leniency.is_sound(outcome.count)) return test_unique(puzzle, outcome);
  if (!leniency.allows_blanks) return test_solution(puzzle, attempt);
  if (outcome.count > 1)
    return solution_fitting(attempt, puzzle, solver) ? std::optional<Flaw>() : WrongEntries{};
  Cells wrong;
  for (const Cell cell : given_cells(attempt)) {
    if (attempt[cell] != outcome.solutions[0][cell]) wrong |= Cells::of(cell);
  }
  return wrong.any() ? WrongEntries{wrong} : std::optional<Flaw>();
}

/// Compares an attempt with the solution, cell by cell. A given that it leaves blank counts as
/// changed, unless the attempt is allowed blanks or has no digit at all.
inline Credit credit_against(const Grid& solution, const Grid& attempt, const Grid& givens,
                             Leniency leniency) {
  // Sums in one byte, and no branches, let the compiler take sixteen cells at a time.
  std::uint8_t right = 0;
  std::uint8_t unfilled = 0;
  std::uint8_t differing = 0;
  std::uint8_t empty = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::uint8_t is_open = givens[cell] == kBlank ? 1 : 0;
    const std::uint8_t is_same = attempt[cell] == solution[cell] ? 1 : 0;
    const std::uint8_t is_empty = attempt[cell] == kBlank ? 1 : 0;
    right = static_cast<std::uint8_t>(right + (is_open & is_same));
    unfilled = static_cast<std::uint8_t>(unfilled + (is_open & is_empty));
    differing = static_cast<std::uint8_t>(differing + 1 - is_same);
    empty = static_cast<std::uint8_t>(empty + is_empty);
  }
  const std::uint8_t not_wrong = leniency.allows_blanks || empty == kCells ? empty : unfilled;
  return {right, std::size_t{differing} - not_wrong, unfilled};
}

/// `outcome` is that of a search of the puzzle for two solutions, which has kept the first. An
/// attempt at an unsolvable puzzle is not scored. With several solutions a cell has no single right
/// digit, so the attempt is scored only if all its digits fit one of them.
inline std::optional<Credit> credit_for(const Grid& attempt, const CandidateGrid& puzzle,
                                        const engine::Outcome& outcome, Leniency leniency,
                                        engine::Solver& solver) {
  if (outcome.count == 0) return std::nullopt;
  const std::optional<Grid> solution =
      outcome.count == 1 ? outcome.solutions[0] : solution_fitting(attempt, puzzle, solver);
  if (!solution) return std::nullopt;
  return credit_against(*solution, attempt, givens_of(puzzle), leniency);
}

}  // namespace sudoku::tools
