// Generates puzzles to order. It goes through a series of random attempts, and keeps those with the
// right number of clues and the right rating. If such attempts are too rare, it climbs instead.
//
// The attempts are handled in three parts, so that a caller can share them among threads. `Lots`
// divides the series, `make_lot` does the slow work on any thread, and `Selection` picks from the
// results in order. `generate` joins the three, and the climb, on one thread.
#pragma once

#include <optional>

#include "equivalence/first_sightings.hpp"
#include "equivalence/minlex.hpp"
#include "tools/generating/appraisal.hpp"
#include "tools/generating/attempts.hpp"

namespace sudoku::tools {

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

/// Remembers the solutions of a bank, up to equivalence, in about 80 bytes each.
class UsedSolutions {
 public:
  /// Returns whether the solution is new, and remembers it.
  bool claim(const Grid& solution) { return !forms_.note(minlex_(solution), {}); }

 private:
  equivalence::Minlex minlex_;
  equivalence::FirstSightings<Grid> forms_;
};

/// Picks the first attempts that fit, and gives up on them after too many misses in a row.
class Selection {
 public:
  /// If `used` is given, a puzzle is taken only if its solution is new to it.
  Selection(const Recipe& recipe, std::uint64_t wanted, UsedSolutions* used = nullptr)
      : used_(used),
        missing_(wanted),
        misses_in_a_row_(recipe.needs_climbing() ? kMostMisses : 0) {}

  std::uint64_t missing() const { return missing_; }
  /// Returns false once there are enough puzzles, or the rest must come from a climb.
  bool wants_attempts() const { return missing_ > 0 && misses_in_a_row_ < kMostMisses; }

  /// Returns the attempts to take. They must come in the order of the series.
  std::vector<SolvedPuzzle> select(std::span<const JudgedAttempt> attempts);
  /// Returns the puzzles of a climb that are still wanted.
  std::vector<SolvedPuzzle> select(std::span<const SolvedPuzzle> climbed);

  /// Returns the attempts that were taken, as far as a climb could find them again. Only rare
  /// puzzles are kept for that, because no others lead to a climb.
  std::span<const Grid> rare_puzzles() const { return rare_puzzles_; }

 private:
  static constexpr std::uint64_t kMostMisses = 400'000;
  /// Rating is slow, so a wrong rating counts as this many misses.
  static constexpr std::uint64_t kMissesPerWrongRating = 10;

  bool has_new_solution(const SolvedPuzzle& made) {
    return used_ == nullptr || used_->claim(made.solution);
  }
  void keep_if_rare(const Grid& puzzle);

  UsedSolutions* used_;
  std::uint64_t missing_;
  std::uint64_t misses_in_a_row_;
  std::uint64_t earlier_misses_ = 0;
  std::vector<Grid> rare_puzzles_;
};

/// It is shown the puzzles of each round of a climb, and the closest draft if there is any.
using RoundVisitor = std::function<void(std::span<const SolvedPuzzle>, const AppraisedDraft*)>;
/// Climbs until the selection has enough puzzles, or the climber gives up.
void climb_for_rest(const Recipe& recipe, Selection& selection, engine::Solver& solver,
                    const RoundVisitor& visit);

/// Returns the first `wanted` puzzles that fit, or fewer if it gives up. The recipe must have no
/// obstacle.
std::vector<SolvedPuzzle> generate(const Recipe& recipe, std::uint64_t wanted,
                                   engine::Solver& solver);

}  // namespace sudoku::tools
