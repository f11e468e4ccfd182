// How hard a puzzle is for a person, and how a person would solve it. Both need a puzzle with
// exactly one solution. A technique is given by the name that `sudoku rate` writes, such as
// "X-wing". Such a name is a view of static storage, so it never dangles.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "sudoku/error.hpp"
#include "sudoku/execution.hpp"
#include "sudoku/grid.hpp"
#include "sudoku/kinds.hpp"

namespace sudoku {

/// The hardest step that a puzzle needs, if the easiest technique that applies is always used.
struct Rating {
  /// The score is on Sudoku Explainer's scale. It has one decimal, and equals a literal such
  /// as 4.2. A full grid scores 0, and a puzzle that no technique can finish scores 20.
  double score = 0;
  Level level = Level::kEasy;
  std::string_view technique;
};

[[nodiscard]] OrError<Rating> rate(const Grid& puzzle);
/// Rates each puzzle. The puzzles are solved side by side, which saves time if they are easy.
[[nodiscard]] std::vector<OrError<Rating>> rate_batch(std::span<const Grid> puzzles,
                                                      const Execution& execution = {});

/// Returns "easy", "medium", "hard", "diabolical" or "extreme".
[[nodiscard]] std::string_view level_name(Level level);

/// One digit in one cell.
struct CellDigit {
  /// The index into a `Grid`, from 0 to 80.
  std::size_t cell = 0;
  std::uint8_t digit = 0;

  auto operator<=>(const CellDigit&) const = default;
};

struct Step {
  std::string_view technique;
  double score = 0;
  /// The digits that the step fills in. Each is also ruled out in the rest of its row, column and
  /// box, which `removed` does not repeat.
  std::vector<CellDigit> placed;
  /// The candidates that the step rules out.
  std::vector<CellDigit> removed;
  /// The cells that the reasoning is about, which a hint would highlight.
  std::vector<std::size_t> cells;
};

/// How far `steps` is to go.
enum class Until : std::uint8_t { kSolved, kNextDigit };

/// Returns the steps that `sudoku explain` writes, or with `Until::kNextDigit` those of
/// `sudoku explain --hint`. A full grid needs none.
[[nodiscard]] OrError<std::vector<Step>> steps(const Grid& puzzle, Until until = Until::kSolved);

}  // namespace sudoku
