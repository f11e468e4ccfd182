#pragma once

#include "logic/ladder.hpp"

namespace sudoku::logic {

/// Solves a puzzle as a person would, and keeps track of the hardest step. It goes in rounds, each
/// of which takes the steps of the easiest technique that applies.
class Walk {
 public:
  /// The puzzle, the solution and the heartbeat must outlive the walk.
  Walk(const CandidateGrid& puzzle, const Grid& solution, Ladder::Detail detail,
       const Heartbeat& heartbeat)
      : ladder_(puzzle, solution, detail, heartbeat), position_(puzzle) {}

  bool is_over() const { return !position_.open().any(); }
  const Position& position() const { return position_; }
  Rating hardest() const { return hardest_; }

  /// Returns the next round, and leaves the position as it is.
  Round find_round() { return ladder_.climb(position_, hardest_.score); }
  /// Applies a round, or some of its steps.
  void take(Rating rating, const Effect& effect) {
    if (rating.score > hardest_.score) hardest_ = rating;
    effect.apply_to(position_);
  }
  /// Finds the next round, applies it, and returns it.
  Round take_round() {
    Round round = find_round();
    take(round.rating, round.effect);
    return round;
  }

 private:
  Ladder ladder_;
  Position position_;
  Rating hardest_;
};

}  // namespace sudoku::logic
