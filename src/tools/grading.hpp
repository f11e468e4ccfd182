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

/// Returns what is wrong with the puzzle, or else with the attempt. `outcome` is that of a search
/// of the puzzle for `kProveUnique`.
std::optional<Flaw> test_attempt(const Grid& attempt, const CandidateGrid& puzzle,
                                 const engine::Outcome& outcome, Leniency leniency,
                                 engine::Solver& solver);

/// `outcome` is that of a search of the puzzle for two solutions, which has kept the first. With
/// several solutions a cell has no single right digit, so the attempt is scored only if all its
/// digits fit one of them. An attempt at an unsolvable puzzle is not scored.
std::optional<Credit> credit_for(const Grid& attempt, const CandidateGrid& puzzle,
                                 const engine::Outcome& outcome, engine::Solver& solver);

}  // namespace sudoku::tools
