// Grades an attempt at a puzzle, as `sudoku check` and `sudoku annotate` do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sudoku/error.hpp"
#include "sudoku/grid.hpp"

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
  /// `kUnsolvable` and `kMultiple` are faults of the puzzle, whatever the attempt is.
  enum class Status : std::uint8_t { kOk, kWrongSolution, kUnsolvable, kMultiple };

  Status status = Status::kOk;
  /// An unsolvable puzzle gives no credit. A puzzle with several solutions gives it only if one of
  /// them has all the digits of the attempt.
  std::optional<Credit> credit;
};

/// Grades an attempt, which may have blanks. If there is no attempt, pass a grid of all blanks.
[[nodiscard]] OrError<Grade> grade(const Grid& puzzle, const Grid& attempt);

/// Returns "ok", "wrong-solution", "unsolvable" or "multiple".
[[nodiscard]] std::string_view status_name(Grade::Status status);

}  // namespace sudoku
