// The frame of `annotate`, `check` and `filter`, which are the commands that ask about puzzles.
#pragma once

#include "cli/facts/batch_duplicates.hpp"

namespace sudoku::cli {

struct Examination;

/// The test of one requirement. It is called only for puzzles that have passed the tests before it.
using RequirementTest = Verdict (*)(const Examination& exam, const Record& record);

/// One batch, with all that facts and requirements draw on.
struct Examination {
  const Job& job;
  FactCache& cache;
  BatchDuplicates& duplicates;
  /// The tests of the requirements that the user has set, in order.
  std::span<const RequirementTest> tests;
  /// This is false if no reason for a failure will be shown, so that a test need not find one.
  bool wants_reasons;

  /// Returns whether a puzzle has one solution, or several where `--allow-multiple` accepts that.
  bool is_sound(const Record& record) const {
    const std::uint64_t count = cache.outcome(record).count;
    return count == 1 || (count > 1 && job.settings.allow_multiple);
  }
};

/// Calls `answer`, from several threads, with every batch of the inputs. Returns the totals.
Tally examine_inputs(const Settings& settings, Plan plan,
                     const std::function<void(const Examination&)>& answer);

}  // namespace sudoku::cli
