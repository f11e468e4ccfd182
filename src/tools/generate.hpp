// Generates puzzles to order. It goes through a series of random attempts, and keeps those with the
// right number of clues and the right rating.
//
// The work has three parts, so that a caller can share it among threads. `Lots` divides the series,
// `make_lot` does the slow work on any thread, and `Selection` picks from the results in order.
// `generate` joins the three on one thread.
#pragma once

#include <optional>

#include "logic/rating_filter.hpp"
#include "tools/attempts.hpp"

namespace sudoku::tools {

/// No puzzle with fewer givens has just one solution (McGuire, Tugemann and Civario).
inline constexpr std::size_t kFewestPossibleClues = 17;

/// What the puzzles are to be like.
struct Recipe {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::kNone;
  std::optional<ClueRange> clues;
  logic::RatingFilter ratings;
  bool wants_full_grids = false;

  /// Returns whether no attempt can be a miss, so that N puzzles are simply the first N attempts.
  bool takes_every_attempt() const { return !clues && !ratings.is_set(); }
};

/// A reason why a recipe is not worth trying.
enum class Obstacle : std::uint8_t {
  /// Full grids are wanted, but so are clues, a symmetry or a rating.
  kConditionsOnFullGrids,
  kContradictoryRatings,
  /// The most clues are fewer than `kFewestPossibleClues`.
  kTooFewClues,
  /// The most clues are 17 or 18. Such puzzles exist, but are far too rare among random attempts.
  kCluesOutOfReach,
  /// No pattern with the symmetry has a number of clues in the range.
  kNoSuchPattern,
};
std::optional<Obstacle> find_obstacle(const Recipe& recipe);

/// Some consecutive attempts, which are made together to fill the engine's lanes.
struct Lot {
  /// The lots of a run are numbered from 0.
  std::uint64_t index;
  std::uint64_t first_attempt;
  std::size_t attempts;
};

/// Divides the series into lots. Their sizes do not bear on which puzzles are chosen.
class Lots {
 public:
  /// A larger lot would not fit the processor's cache.
  static constexpr std::uint64_t kLargest = 256;

  Lots(const Recipe& recipe, std::uint64_t wanted)
      : takes_every_attempt_(recipe.takes_every_attempt()), wanted_(wanted) {}

  /// Returns nullopt once the lots are sure to hold enough puzzles. If attempts can miss, that is
  /// never, and only the `Selection` can tell when to stop.
  std::optional<Lot> next();

 private:
  bool takes_every_attempt_;
  std::uint64_t wanted_;
  std::uint64_t next_index_ = 0;
  std::uint64_t next_attempt_ = 0;
};

enum class Fit : std::uint8_t { kFits, kWrongClues, kWrongRating };

struct JudgedAttempt {
  Attempt attempt;
  Fit fit;
};

/// Makes the attempts of a lot, and tests each against the recipe.
std::vector<JudgedAttempt> make_lot(const Recipe& recipe, const Lot& lot, engine::Solver& solver);

/// Picks the first attempts that fit, and gives up after too many misses in a row.
class Selection {
 public:
  explicit Selection(std::uint64_t wanted) : missing_(wanted) {}

  /// Returns whether to take the attempt. The attempts must come in the order of the series.
  bool takes(Fit fit);
  /// Returns whether there are enough puzzles, or the selection has given up.
  bool is_over() const { return missing_ == 0 || misses_ >= kMostMisses; }

 private:
  static constexpr std::uint64_t kMostMisses = 400'000;
  /// Rating is slow, so a wrong rating counts as this many misses.
  static constexpr std::uint64_t kMissesPerWrongRating = 10;

  std::uint64_t missing_;
  std::uint64_t misses_ = 0;
};

/// Shows `take` the first `wanted` puzzles that fit, or fewer if it gives up. The recipe must have
/// no obstacle.
void generate(const Recipe& recipe, std::uint64_t wanted, engine::Solver& solver,
              const std::function<void(const Attempt&)>& take);

}  // namespace sudoku::tools
