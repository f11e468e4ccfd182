// The four simple rules that a branch can use within itself. They look only at needs that have
// just lost a member, since the others had nothing to give before.
#pragma once

#include <string_view>
#include <vector>

#include "logic/model/statements.hpp"

namespace sudoku::logic {

/// A candidate that goes because of two needs, which are the same one for locked candidates.
struct PatternVictim {
  Candidate candidate;
  std::array<Need, 2> needs;
};

struct Pattern {
  std::string_view name;
  void (*find)(const Board& board, Candidate lost, std::vector<PatternVictim>& victims);
};
/// In the order in which they are tried.
extern const std::array<Pattern, 4> kInnerPatterns;

}  // namespace sudoku::logic
