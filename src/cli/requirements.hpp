#pragma once

#include "cli/job.hpp"
#include "tools/first_sightings.hpp"

namespace sudoku::cli {

/// What `check` and `filter` ask of each record. One object serves all threads of a run.
class Requirements {
 public:
  /// By position in the batch: the first requirement that a record fails, if any.
  using Failures = std::vector<std::optional<Failure>>;
  Failures judge(const Job& job);

 private:
  void require_distinct(const Job& job, std::span<const Grid> solutions, Failures& failures);

  /// These belong to the thread whose page is next in turn.
  tools::FirstSightings<Grid> seen_givens_;
  tools::FirstSightings<Candidates> seen_marks_;
};

}  // namespace sudoku::cli
