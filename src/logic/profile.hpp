// The measures of a puzzle's difficulty that go beyond its rating.
#pragma once

#include <vector>

#include "core/candidates.hpp"
#include "core/heartbeat.hpp"
#include "logic/model/techniques.hpp"

namespace sudoku::logic {

struct TechniqueCount {
  const Technique* technique;
  std::uint64_t steps;
};

struct Profile {
  /// How much of a profile to work out. Each extent includes those before it.
  enum class Extent : std::uint8_t {
    /// Only `pearl` and `diamond` are filled in.
    kOpening,
    /// `rating` and `effort` are filled in too.
    kRounds,
    /// `techniques` is filled in too, which takes the proof of every chain.
    kSteps,
  };

  /// The score of the hardest step up to the first digit, which Sudoku Explainer calls EP.
  Score pearl = 0;
  /// The score of the first step, which Sudoku Explainer calls ED.
  Score diamond = 0;
  /// This is the rating that `rate` returns. The two could differ only on a puzzle so hard that it
  /// uses up the budget for nested chains, and no such puzzle is known.
  Rating rating;
  /// A measure that is finer than the score, in tenths. Each round adds its score, times the open
  /// cells, divided by the cells that it changes.
  std::uint64_t effort = 0;
  /// The techniques that `route_to_solution` uses, easiest first.
  std::vector<TechniqueCount> techniques;
};

/// Works out all the measures together, so that they share the search for each round of steps.
/// `solution` must be the puzzle's only solution.
Profile profile_of(const CandidateGrid& puzzle, const Grid& solution, Profile::Extent extent,
                   const Heartbeat& heartbeat = {});

}  // namespace sudoku::logic
