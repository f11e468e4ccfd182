#pragma once

#include <functional>

#include "logic/chains/lanes.hpp"

namespace sudoku::logic {

/// Tries all candidates at once, each in a lane: assumes it, and fills in singles. It finds which
/// lead to a contradiction far sooner than a `Branch` each would, but not why.
class Trials {
 public:
  void find_victims(const Board& board, std::vector<Candidate>& victims);
  /// After `find_victims` has found none: shows `visit` each candidate that all members of a need
  /// turn off, with the smallest such need. It takes a position with one round of lanes.
  void find_victims_of_cases(const Board& board,
                             const std::function<void(Candidate, Need)>& visit) const;

 private:
  void list_needs(const Board& board);
  bool sweep(Lanes& failed);

  std::vector<Candidate> candidates_;
  std::array<std::uint16_t, kCandidates> numbers_{};
  /// For each size of need, the members of all such needs, as positions in `candidates_`.
  std::array<std::vector<std::uint16_t>, kSide + 1> needs_;
  LaneTable possible_;
  LaneTable forced_;
};

}  // namespace sudoku::logic
