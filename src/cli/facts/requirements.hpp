// What `check`, `filter` and the fact `status` ask of each puzzle.
#pragma once

#include "cli/facts/facts.hpp"

namespace sudoku::cli {

struct Requirement {
  bool (*is_set)(const Settings& settings);
  std::optional<Failure> (*test)(Facts& facts, const Record& record);
  /// Those that come first are tested for a whole batch at once. The rest may be slow, and no
  /// answer is to wait for those after it.
  enum class Pace : std::uint8_t { kByBatch, kByRecord };
  Pace pace = Pace::kByBatch;
};

/// A record's verdict is the first of these that it fails.
std::span<const Requirement> all_requirements();

/// These throw a `UsageError`.
void refuse_senseless_requirements(const Settings& settings);
void refuse_impossible_ratings(const Settings& settings);

}  // namespace sudoku::cli
