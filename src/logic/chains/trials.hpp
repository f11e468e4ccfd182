#pragma once

#include "logic/chains/lanes.hpp"

namespace sudoku::logic {

/// Tries all candidates at once, each in a lane: assumes it, and fills in singles. It finds which
/// lead to a contradiction far sooner than a `Branch` each would, but not why.
class Trials {
 public:
  void find_victims(const Board& board, std::vector<Candidate>& victims);

 private:
  void list_needs(const Board& board);
  bool sweep(Lanes& failed);

  std::vector<Candidate> candidates_;
  /// For each size of need, the members of all such needs, as positions in `candidates_`.
  std::array<std::vector<std::uint16_t>, kSide + 1> needs_;
  LaneTable possible_;
  LaneTable forced_;
};

}  // namespace sudoku::logic
