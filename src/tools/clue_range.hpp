#pragma once

#include "core/geometry.hpp"

namespace sudoku::tools {

/// No puzzle with fewer givens has just one solution (McGuire, Tugemann and Civario).
inline constexpr std::size_t kFewestPossibleClues = 17;

/// A range of numbers of givens, with both ends included.
struct ClueRange {
  std::size_t fewest = 0;
  std::size_t most = kCells;

  bool includes(std::size_t clues) const { return distance_to(clues) == 0; }
  /// Returns how many givens are missing, or how many are too many.
  std::size_t distance_to(std::size_t clues) const {
    if (clues < fewest) return fewest - clues;
    return clues > most ? clues - most : 0;
  }
};

}  // namespace sudoku::tools
