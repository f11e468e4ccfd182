#include "logic/chains/chain_finder.hpp"

namespace sudoku::logic {

ChainFinder::ChainFinder(const CandidateGrid& puzzle, const Grid& solution, Heartbeat heartbeat)
    : puzzle_(&puzzle), solution_(&solution), heartbeat_(std::move(heartbeat)) {}

void ChainFinder::look_at(const Position& position) {
  board_ = Board(position);
  cells_ = position.candidate_set();
  numbering_.reset();
  turned_.reset();
  turned_numbering_.reset();
}

const Numbering& ChainFinder::numbering() {
  return numbering_ ? *numbering_ : numbering_.emplace(board_);
}

void ChainFinder::turn_board() {
  if (!orientation_) orientation_.emplace(*puzzle_, *solution_);
  if (!turned_) turned_ = orientation_->turn(board_);
}

// These are the searches that the table of techniques names.

void static_chain(ChainFinder& finder, ChainFindings& findings) {
  finder.find_static_chains(findings);
}

void nishio(ChainFinder& finder, ChainFindings& findings) { finder.find_nishios(findings); }

void multiple_chain(ChainFinder& finder, ChainFindings& findings) {
  finder.find_multiple_chains(findings);
}

void dynamic_chain(ChainFinder& finder, ChainFindings& findings) {
  finder.find_dynamic_chains(Depth::kSingles, findings);
}

void dynamic_chain_plus(ChainFinder& finder, ChainFindings& findings) {
  finder.find_dynamic_chains(Depth::kPatterns, findings);
}

void nested_chain(ChainFinder& finder, ChainFindings& findings) {
  constexpr std::array kDepthOfTier{Depth::kChains, Depth::kCases, Depth::kTrials,
                                    Depth::kNestedTrials};
  static_assert(kDepthOfTier.size() == rating_of("nested forcing chain").technique->tiers);
  finder.find_dynamic_chains(kDepthOfTier[findings.tier()], findings);
}

}  // namespace sudoku::logic
