// Estimates the number of solutions of a grid that has too many to count.
#pragma once

#include <cstdint>

#include "sudoku/grid.hpp"

namespace sudoku {

struct Estimate {
  double count = 0;
  /// The true number lies between these two in about 95 cases of 100.
  double low = 0;
  double high = 0;
  /// If this is set, the solutions were counted, and the three numbers are equal.
  bool is_exact = false;
};

/// Returns the number of solutions, to about 2%, or exactly if it is below ten million. The result
/// depends only on the two arguments. A grid with a value above 9 has no solution.
[[nodiscard]] Estimate estimate_count(const Grid& puzzle, std::uint64_t seed = 0);

}  // namespace sudoku
