#pragma once

#include "core/candidates.hpp"
#include "core/random.hpp"

namespace sudoku::equivalence {

/// Turns a puzzle into an equivalent one: it transposes, then reorders lines, then renames digits.
struct Transformation {
  /// Where each line comes from. The lines of a band stay together.
  using LineOrder = std::array<std::uint8_t, kSide>;

  bool transposes = false;
  LineOrder rows{0, 1, 2, 3, 4, 5, 6, 7, 8};
  LineOrder columns{0, 1, 2, 3, 4, 5, 6, 7, 8};
  /// What each digit becomes. A blank stays one.
  std::array<Digit, kSide + 1> digits{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

  /// Each of the 2 * 6^8 * 9! is as likely.
  static Transformation draw(Random& random);

  Grid operator()(const Grid& grid) const;
  CandidateGrid operator()(const CandidateGrid& marks) const;
  /// The cell that each comes from.
  std::array<std::uint8_t, kCells> origins() const;
};

}  // namespace sudoku::equivalence
