// Why a puzzle fails, in words.
#pragma once

#include "cli/run/job.hpp"

namespace sudoku::cli {

Failure unsolvable(const CandidateGrid& puzzle);

inline constexpr engine::Goal kProveUnique{.limit = 2, .keep = 2};
/// For the outcome of that goal: nothing if there is just one solution.
std::optional<Failure> unless_unique(const input::Batch& batch, const Record& record,
                                     const engine::Outcome& outcome);

/// Nothing if the record has no solution with it, or a right one.
std::optional<Failure> unless_solution_holds(const input::Batch& batch, const Record& record);
/// The same for a solution that may have blanks, of a puzzle that has just one.
std::optional<Failure> unless_entries_hold(const input::Batch& batch, const Record& record,
                                           const Grid& solution);
/// For commands that pass a supplied solution on: a failure if it is too damaged for that.
std::optional<Failure> unless_solution_carries(const Job& job, const Record& record);

std::optional<Failure> unless_symmetric(const Grid& givens, tools::Symmetry symmetry);

}  // namespace sudoku::cli
