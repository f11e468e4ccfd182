// What the commands share that answer a puzzle with another.
#pragma once

#include "cli/run/job.hpp"
#include "equivalence/transformation.hpp"

namespace sudoku::cli {

Plan plan_for_rewriting(const Settings& settings);

/// A failure if the record must be kept, but its grids cannot be replaced in it.
std::optional<Failure> unless_rewritable(const Job& job, const Record& record);

/// The same, or if its solution is too damaged to be transformed with it.
std::optional<Failure> unless_transformable(const Job& job, const Record& record);

/// Writes a record after one transformation of all its grids. It does not count the record. A
/// further copy in a JSON list gets a comma.
void write_transformed(const Job& job, const Record& record,
                       const equivalence::Transformation& transform, bool is_further_copy = false);
/// The same for a puzzle that has lost givens.
void write_reduced(const Job& job, const Record& record, const CandidateGrid& reduced,
                   const Grid& solution);

}  // namespace sudoku::cli
