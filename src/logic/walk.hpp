#pragma once

#include "logic/ladder.hpp"

namespace sudoku::logic {

/// Solves a puzzle as a person would, a round at a time. A round is all that the first technique
/// with any steps finds.
class Walk {
 public:
  /// Of the question, only the heartbeat counts.
  Walk(const CandidateGrid& puzzle, const Grid& solution, Ladder::Detail detail,
       const Question& question)
      : question_{.heartbeat = question.heartbeat},
        ladder_(puzzle, solution, detail, question_),
        position_(puzzle) {}

  bool is_over() const { return !position_.open().any(); }
  const Position& position() const { return position_; }
  Rating hardest() const { return hardest_; }

  Findings find_round() {
    Findings findings = ladder_.climb(position_, hardest_.score);
    if (findings.rating().score > hardest_.score) hardest_ = findings.rating();
    return findings;
  }
  void take(const Effect& effect) { apply(effect, position_); }
  Findings take_round() {
    Findings findings = find_round();
    take(findings.effect());
    return findings;
  }

 private:
  Question question_;
  Ladder ladder_;
  Position position_;
  Rating hardest_;
};

}  // namespace sudoku::logic
