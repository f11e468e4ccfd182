// What `shuffle`, `canon` and `minimize` share. Each answers a puzzle with another puzzle, which
// `--keep-fields` puts into the user's own record.
#pragma once

#include "cli/run/job.hpp"
#include "equivalence/transformation.hpp"
#include "tools/minimize.hpp"

namespace sudoku::cli {

Plan plan_for_rewriting(const Settings& settings);

/// Fails if the record is to be kept, but its grids cannot be replaced in it.
Verdict test_rewritable(const Job& job, const Record& record);
/// Fails for the same cause, or if the supplied solution is too damaged to be transformed too.
Verdict test_transformable(const Job& job, const Record& record);

/// A record with new grids. It holds what its answer points to.
class Rewritten {
 public:
  /// Applies one transformation to all the record's grids.
  Rewritten(const Job& job, const Record& record, const equivalence::Transformation& transform);
  /// Replaces the record's puzzle with one that has fewer givens.
  Rewritten(const Job& job, const Record& record, const tools::Solved& reduced);
  Rewritten(const Rewritten&) = delete;
  Rewritten& operator=(const Rewritten&) = delete;
  ~Rewritten() = default;

  const Answer& answer() const { return answer_; }

 private:
  /// Puts the new grids into the record's text. `change` returns the new cells for an old grid.
  template <class Change>
  void respell(const Job& job, const Record& record, const Change& change,
               const equivalence::Transformation& moves);

  Grid givens_;
  CandidateGrid marks_;
  Grid solution_;
  std::string text_;
  Answer answer_;
};

}  // namespace sudoku::cli
