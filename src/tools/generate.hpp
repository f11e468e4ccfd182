#pragma once

#include "core/random.hpp"
#include "engine/solver.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {

/// No puzzle with fewer givens has just one solution (McGuire, Tugemann and Civario).
inline constexpr std::size_t kFewestPossibleClues = 17;

struct ClueRange {
  std::size_t fewest = 0;
  std::size_t most = kCells;

  bool includes(std::size_t clues) const { return clues >= fewest && clues <= most; }
};

struct Recipe {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::kNone;
  ClueRange clues;
  bool is_for_full_grids = false;
};

struct Attempt {
  /// Has one solution, and the symmetry. Its clues may be out of range.
  Grid puzzle;
  Grid solution;
};

Grid random_solution(Random& random);

/// Attempts `first` to `first + count - 1` of the endless series that a recipe stands for. That
/// series is a promise: it is the same on every platform and in every version.
std::vector<Attempt> make_attempts(const Recipe& recipe, std::uint64_t first, std::size_t count,
                                   engine::Solver& solver);

}  // namespace sudoku::tools
