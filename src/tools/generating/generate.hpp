// Generates puzzles to order. It goes through a series of random attempts, and keeps those with the
// right number of clues and the right rating. If such attempts are too rare, it climbs instead.
//
// The attempts are handled in three parts, so that a caller can share them among threads. `Lots`
// divides the series, `make_lot` does the slow work on any thread, and `Selection` picks from the
// results in order. `generate` joins the three, and the climb, for a caller that wants all the
// puzzles at once.
#pragma once

#include "tools/generating/climb.hpp"
#include "tools/generating/selection.hpp"

namespace sudoku::tools {

/// Why a request has ended.
enum class Ending : std::uint8_t {
  kFulfilled,
  /// The climbs have found nothing new for too long.
  kTooRare,
  /// The climbs have found `Climber::kMostPuzzles`, and can remember no more.
  kTooMany,
};

/// This is called after each round of a climb with the new puzzles, and with the draft that has
/// come closest to the recipe, which may be null.
using RoundVisitor = std::function<void(std::span<const SolvedPuzzle>, const AppraisedDraft*)>;
/// Climbs until the selection has enough puzzles, or the climber gives up.
Ending climb_for_rest(const Recipe& recipe, Selection& selection, engine::Solver& solver,
                      const RoundVisitor& visit);

/// Appends the first `wanted` puzzles that fit, or fewer if it gives up. The recipe must have no
/// obstacle.
Ending generate(const Recipe& recipe, std::uint64_t wanted, engine::Solver& solver,
                std::vector<SolvedPuzzle>& puzzles);

}  // namespace sudoku::tools
