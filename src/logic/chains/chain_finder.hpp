#pragma once

#include "core/heartbeat.hpp"
#include "logic/chains/branch_pool.hpp"
#include "logic/chains/chain_findings.hpp"
#include "logic/chains/orientation.hpp"

namespace sudoku::logic {

/// A static chain would need over a hundred statements to score more than this. So once a puzzle
/// has reached this score, a rating takes all static chains without working out their sizes.
inline constexpr Score kBeyondStaticChains = 80;

/// Finds the chains in the positions of one puzzle. It uses the solution only to skip searches that
/// cannot succeed, such as that for a refutation of what is true.
///
/// Each search builds on what the searches before it have left, so for one position they must be
/// called in the order of the table of techniques. Nishio is independent of the others.
class ChainFinder {
 public:
  /// The puzzle and the solution must outlive the finder.
  ChainFinder(const CandidateGrid& puzzle, const Grid& solution, Heartbeat heartbeat);

  /// Sets the position that the searches below look at.
  void look_at(const Position& position);

  // These two use only the links that the position has. They are in `static_chains.cpp` and
  // `static_cases.cpp`.
  void find_static_chains(ChainFindings& findings);
  void find_multiple_chains(ChainFindings& findings);
  // These two also use the links that their own removals make. They are in `dynamic_chains.cpp`.
  void find_nishios(ChainFindings& findings);
  void find_dynamic_chains(Depth depth, ChainFindings& findings);

  /// Returns the removal of every candidate that singles alone lead to a contradiction. This is
  /// much quicker than the searches above, because it finds neither proofs nor scores.
  Effect refute_by_trials() { return context_.trials.refute(board_); }

 private:
  class Scan;

  /// Returns the statement about the candidate that holds in the solution.
  Statement truth_about(Candidate candidate) const {
    return {candidate, (*solution_)[cell_of(candidate)] == digit_index_of(candidate) + 1};
  }
  const Numbering& numbering();
  /// Fills in `turned_`, unless that has been done for this position.
  void turn_board();

  const CandidateGrid* puzzle_;
  const Grid* solution_;
  Heartbeat heartbeat_;
  /// The budget for inner chains, which keeps a rating from running for ever. It lasts some tens of
  /// seconds, and the hardest known puzzles need half a second.
  std::int64_t work_left_ = 500'000'000;

  /// The position is kept as the cells of each digit, and as the members of each need.
  CandidateSet cells_{};
  Board board_;
  std::optional<Numbering> numbering_;
  BranchContext context_;
  BranchPool branches_;

  /// Dynamic chains are sought on the board as it stands in the puzzle's minlex form.
  std::optional<Orientation> orientation_;
  std::optional<Board> turned_;
  std::optional<Numbering> turned_numbering_;
};

}  // namespace sudoku::logic
