// Decides which of the puzzles that have been made are written, and when to stop.
#pragma once

#include "equivalence/first_sightings.hpp"
#include "equivalence/minlex.hpp"
#include "tools/generating/lots.hpp"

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

/// Picks the first random attempts that fit. After too many misses in a row it gives up on them,
/// and takes the rest from a climb.
class Selection {
 public:
  /// If `used` is given, a puzzle is taken only if its solution is new to it.
  Selection(const Recipe& recipe, std::uint64_t wanted, UsedSolutions* used = nullptr)
      : used_(used), missing_(wanted), skips_attempts_(recipe.needs_climbing()) {}

  std::uint64_t missing() const { return missing_; }
  /// Returns false once there are enough puzzles, or the rest must come from a climb.
  bool wants_attempts() const {
    return missing_ > 0 && !skips_attempts_ && misses_in_a_row_ < kMostMisses;
  }

  /// Returns the attempts to take. They must come in the order of the series.
  std::vector<SolvedPuzzle> select_attempts(std::span<const JudgedAttempt> attempts);
  /// Returns those of a climb's puzzles that are still wanted.
  std::vector<SolvedPuzzle> select_climbed(std::span<const SolvedPuzzle> climbed);

  /// Returns the first attempts that were taken, which a later climb must not find again. If random
  /// attempts have found more than `kMostKept`, such puzzles are so common that a climb will not
  /// repeat one.
  std::span<const Grid> first_puzzles() const { return first_puzzles_; }

 private:
  static constexpr std::uint64_t kMostMisses = 400'000;
  /// Rating is slow, so a wrong rating counts as this many misses.
  static constexpr std::uint64_t kMissesPerWrongRating = 10;
  static constexpr std::size_t kMostKept = 10'000;

  bool has_new_solution(const SolvedPuzzle& made) {
    return used_ == nullptr || used_->claim(made.solution);
  }

  UsedSolutions* used_;
  std::uint64_t missing_;
  bool skips_attempts_;
  std::uint64_t misses_in_a_row_ = 0;
  std::vector<Grid> first_puzzles_;
};

}  // namespace sudoku::tools
