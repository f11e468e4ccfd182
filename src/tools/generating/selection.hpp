// Decides which of the puzzles that have been made are written, and when to stop.
#pragma once

#include "equivalence/first_sightings.hpp"
#include "equivalence/minlex.hpp"
#include "tools/generating/recipe.hpp"

namespace sudoku::tools {

/// Remembers the solutions of a bank, up to equivalence, in about 80 bytes each.
class UsedSolutions {
 public:
  /// Returns whether the solution is new, and remembers it.
  bool claim(const Grid& solution) { return !forms_.note(minlex_(solution), {}); }

 private:
  equivalence::Minlex minlex_;
  equivalence::FirstSightings<Grid> forms_;
};

/// How a puzzle stands to the request. One that is `kExcluded` fits, but the user has it already.
enum class Fit : std::uint8_t { kFits, kExcluded, kWrongClues, kWrongRating };

struct JudgedPuzzle {
  SolvedPuzzle made;
  Fit fit;
};

/// Picks the first puzzles that fit. After too many misses in a row it gives up on random attempts,
/// and the rest must come from a climb.
class Selection {
 public:
  /// If `used` is given, a puzzle is taken only if its solution is new to it.
  Selection(const Recipe& recipe, std::uint64_t wanted, UsedSolutions* used)
      : used_(used), missing_(wanted), skips_attempts_(recipe.needs_climbing()) {}

  std::uint64_t missing() const { return missing_; }
  /// Returns false once there are enough puzzles, or the rest must come from a climb.
  bool wants_attempts() const {
    return missing_ > 0 && !skips_attempts_ && misses_in_a_row_ < kMostMisses;
  }

  /// Returns the attempts to take. They must come in the order of the series.
  std::vector<SolvedPuzzle> select_attempts(std::span<const JudgedPuzzle> attempts);
  /// Returns those of a climb's puzzles that are still wanted.
  std::vector<SolvedPuzzle> select_climbed(std::span<const JudgedPuzzle> climbed);

 private:
  static constexpr std::uint64_t kMostMisses = 400'000;
  /// Rating is slow, so a wrong rating counts as this many misses.
  static constexpr std::uint64_t kMissesPerWrongRating = 10;

  void consider(const JudgedPuzzle& judged, std::vector<SolvedPuzzle>& selected);

  UsedSolutions* used_;
  std::uint64_t missing_;
  bool skips_attempts_;
  std::uint64_t misses_in_a_row_ = 0;
};

}  // namespace sudoku::tools
