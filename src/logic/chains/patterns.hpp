// The four patterns that a branch may use for a removal of its own: locked candidates, hidden and
// naked pairs, and X-wings. Each is sought only in the needs of a candidate that has just been
// removed, because the other needs have not changed.
#pragma once

#include <string_view>
#include <vector>

#include "logic/model/statements.hpp"

namespace sudoku::logic {

/// A candidate that a pattern removes, and the two needs that form the pattern. For locked
/// candidates the two are the same need.
struct PatternVictim {
  Candidate candidate;
  std::array<Need, 2> needs;
};

struct Pattern {
  std::string_view name;
  void (*find)(const Board& board, Candidate lost, std::vector<PatternVictim>& victims);
};
/// The patterns are in the order in which they are tried.
extern const std::array<Pattern, 4> kInnerPatterns;

}  // namespace sudoku::logic
