// Divides the series of random attempts into lots, which any thread can make and test.
#pragma once

#include "tools/generating/attempts.hpp"
#include "tools/generating/recipe.hpp"

namespace sudoku::tools {

/// Returns the series whose attempts aim at the recipe.
Series series_for(const Recipe& recipe);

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

}  // namespace sudoku::tools
