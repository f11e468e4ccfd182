#pragma once

#include "logic/model/proof.hpp"

namespace sudoku::logic {

/// Translates candidates and proofs between a puzzle and its minlex form. The size of a dynamic
/// chain depends on the order of the cells and digits. So such chains are looked for in the minlex
/// form, which gives equivalent puzzles the same rating.
class Orientation {
 public:
  Orientation(const CandidateGrid& puzzle, const Grid& solution);

  /// Returns the board as it stands in the minlex form.
  Board turn(const Board& board) const;
  /// These two translate from the minlex form to the puzzle as it was given.
  Statement turn_back(Statement statement) const {
    return {origins_[statement.candidate], statement.is_on};
  }
  Proof turn_back(Proof proof) const;

 private:
  Need turn_back(Need need) const;

  bool transposes_;
  std::array<Candidate, kCandidates> origins_{};
  std::array<Candidate, kCandidates> images_{};
};

}  // namespace sudoku::logic
