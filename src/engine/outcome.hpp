// What a search is asked for, and what it finds.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "sudoku/grid.hpp"

namespace sudoku::engine {

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();
/// A puzzle leaves its batch after this many guesses, and is finished on its own. The hardest known
/// puzzles with one solution need fewer.
inline constexpr std::uint64_t kGuessBudget = 1024;

struct Goal {
  /// The search stops at this many solutions. It must be at least 1.
  std::uint64_t limit = 1;
  /// This many of the first solutions are wanted. An `Outcome` has room for two.
  std::uint64_t keep = 0;
  /// If this is set, any of several solutions will do, even one that depends on the other puzzles
  /// of the batch.
  bool takes_any = false;
  /// If this is set, the solutions are wanted only of a puzzle that has several.
  bool keeps_only_several = false;
};

/// The engine writes a solution as the 81 digits of a `Grid`, or as 81 characters and a line feed.
enum class SolutionForm : std::uint8_t { kGrid, kLine };
/// This has room for a solution in either form.
using AnySolution = std::array<Digit, kCells + 1>;

/// How far the search of one puzzle has come.
struct Progress {
  /// The number of solutions that were found, up to the goal's limit.
  std::uint64_t count = 0;
  /// This is set if the puzzle has used up its guesses, so that it may have more solutions.
  bool is_unfinished = false;
};

struct Outcome : Progress {
  /// These are the first solutions, as far as the goal keeps them and `count` reaches. With
  /// `keeps_only_several`, a single solution may be missing too. The other cells hold nonsense,
  /// which may not even be digits.
  std::array<Grid, 2> solutions{};
};
using Outcomes = std::vector<Outcome>;

}  // namespace sudoku::engine
