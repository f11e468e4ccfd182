#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "sudoku/grid.hpp"

namespace sudoku::engine {

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

/// A puzzle's lane gives up here, which is beyond what the hardest known proper puzzles need.
inline constexpr std::uint64_t kGuessBudget = 1024;

/// What a search is after.
struct Goal {
  /// Stop at this many solutions. At least 1.
  std::uint64_t limit = 1;
  /// How many of the first solutions are wanted. An `Outcome` has room for two.
  std::uint64_t keep = 0;
  /// Of several solutions any will do, even one that depends on the other puzzles of the batch.
  bool takes_any = false;
};

struct Outcome {
  /// Solutions found, up to the goal's limit.
  std::uint64_t count = 0;
  std::uint64_t guesses = 0;
  /// Whether the puzzle has outrun its lane, so that the count says only how far the search came.
  bool is_unfinished = false;
  /// The first solutions, as far as the goal keeps them and `count` reaches. The rest is
  /// nonsense, and may not even be digits.
  std::array<Grid, 2> solutions{};
};
using Outcomes = std::vector<Outcome>;

}  // namespace sudoku::engine
