// Why a puzzle fails, in words.
#pragma once

#include "cli/job.hpp"

namespace sudoku::cli {

Failure unsolvable(const Candidates& puzzle);

/// For a search with a limit of 2 that kept both solutions: nothing if there is just one.
std::optional<Failure> unless_unique(const input::Batch& batch, const input::Record& record,
                                     const engine::Outcome& outcome);
inline constexpr engine::Goal kProveUnique{.limit = 2, .keep = 2};

/// Nothing if the record has no solution with it, or a right one.
std::optional<Failure> unless_solution_holds(const input::Batch& batch,
                                             const input::Record& record);

/// For commands that pass a supplied solution on: a failure if it is too damaged for that.
std::optional<Failure> unless_solution_carries(const Job& job, const input::Record& record);

}  // namespace sudoku::cli
