// Grades an attempt at a puzzle, as `sudoku check` and `sudoku annotate` do.
#pragma once

#include <cstddef>
#include <optional>

#include "sudoku/error.hpp"
#include "sudoku/grid.hpp"
#include "sudoku/kinds.hpp"

namespace sudoku {

/// What an attempt has done with the puzzle's blank cells.
struct Credit {
  std::size_t right = 0;
  std::size_t wrong = 0;
  std::size_t unfilled = 0;

  /// Returns the share of the blank cells that is right, or nullopt if the puzzle has none.
  [[nodiscard]] std::optional<double> accuracy() const;
};

struct Grade {
  using Status = sudoku::Status;

  /// This is `kOk` or `kWrongSolution`. If the puzzle is at fault, it is `kUnsolvable` or
  /// `kMultiple`, whatever the attempt is.
  Status status = Status::kOk;
  /// An unsolvable puzzle gives no credit. A puzzle with several solutions gives it only if one of
  /// them has all the digits of the attempt.
  std::optional<Credit> credit;
};

/// Grades an attempt, which may have blanks. If there is no attempt, pass a grid of all blanks.
[[nodiscard]] OrError<Grade> grade(const Grid& puzzle, const Grid& attempt);

}  // namespace sudoku
