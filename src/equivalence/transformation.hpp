// Two puzzles are equivalent if one of these transformations turns one into the other. They then
// have the same number of solutions and the same rating.
#pragma once

#include "core/candidates.hpp"
#include "core/random.hpp"

namespace sudoku::equivalence {

/// Turns a puzzle into an equivalent one: it transposes, then reorders lines, then renames digits.
struct Transformation {
  /// For each new line, the old line that it comes from. The lines of a band stay together.
  using LineOrder = std::array<std::uint8_t, kSide>;

  bool transposes = false;
  LineOrder rows{0, 1, 2, 3, 4, 5, 6, 7, 8};
  LineOrder columns{0, 1, 2, 3, 4, 5, 6, 7, 8};
  /// For each old digit, the digit that it becomes. A blank stays a blank.
  std::array<Digit, kSide + 1> digits{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

  /// Returns a random transformation. All 2 * 6^8 * 9! of them are equally likely.
  static Transformation draw(Random& random);

  Grid operator()(const Grid& grid) const;
  CandidateGrid operator()(const CandidateGrid& marks) const;
  /// Returns, for each new cell, the old cell that it comes from.
  std::array<std::uint8_t, kCells> origins() const;
};

}  // namespace sudoku::equivalence
