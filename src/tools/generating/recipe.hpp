// What generated puzzles are to be like, and the requests that no search could fulfil.
#pragma once

#include <optional>
#include <string>

#include "core/cells.hpp"
#include "logic/rating_filter.hpp"
#include "tools/clue_range.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {

struct Recipe {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::kNone;
  std::optional<ClueRange> clues;
  logic::RatingFilter ratings;
  /// The givens must be in exactly these cells.
  std::optional<Cells> pattern;
  bool wants_full_grids = false;

  /// Returns whether every random attempt fits, so that N puzzles are simply the first N attempts.
  bool takes_every_attempt() const { return !clues && !ratings.is_set() && !pattern; }
  /// Returns whether random attempts are not worth making, so that only climbing can find such
  /// puzzles.
  bool needs_climbing() const;
};

/// Returns a recipe for each of the levels that the recipe names, from the easiest up.
std::vector<Recipe> split_by_level(const Recipe& recipe);
/// Returns the seed for a recipe from `split_by_level`. Each level gets a seed of its own, so that
/// the levels do not make their puzzles from the same full grids.
std::uint64_t seed_of_level(std::uint64_t seed, const Recipe& of_level);

/// A reason why a recipe is not worth trying.
struct Obstacle {
  enum class Kind : std::uint8_t {
    /// Full grids are wanted, but so are clues, a symmetry, a pattern or a rating.
    kConditionsOnFullGrids,
    kContradictoryRatings,
    /// No puzzle can have the clues, the symmetry and the pattern.
    kImpossibleGivens,
  };
  Kind kind;
  /// For `kImpossibleGivens`, this says why. It names no option.
  std::string reason;
};
std::optional<Obstacle> find_obstacle(const Recipe& recipe);

}  // namespace sudoku::tools
