#pragma once

#include <functional>

#include "logic/chains/branch.hpp"
#include "logic/chains/chain_findings.hpp"
#include "logic/chains/orientation.hpp"

namespace sudoku::logic {

inline constexpr Scale kOneDigitCycle{65, "X-chain"};
inline constexpr Scale kOneDigitChain{66, "X-chain"};
inline constexpr Scale kBivalueCycle{65, "XY-loop"};
inline constexpr Scale kAlternatingChain{70, "alternating chain"};
inline constexpr Scale kNishio{75, "Nishio"};
inline constexpr Scale kMultipleChain{80, "multiple forcing chain"};
/// By `Depth`.
inline constexpr std::array<Scale, 6> kDynamicChains{{{85, "dynamic forcing chain"},
                                                      {90, "dynamic forcing chain plus"},
                                                      {95, "nested forcing chain"},
                                                      {100, "nested forcing chain"},
                                                      {105, "nested forcing chain"},
                                                      {110, "nested forcing chain"}}};

/// Finds the chains in the positions of one puzzle. It knows the solution, but only so as not to
/// try to refute what is true.
class ChainFinder {
 public:
  /// `heartbeat` is called now and then during a long search.
  ChainFinder(const CandidateGrid& puzzle, const Grid& solution, std::function<void()> heartbeat);

  void look_at(const Position& position);

  // static_chains.cpp
  void find_static_chains(ChainFindings& findings);
  void find_multiple_chains(ChainFindings& findings);
  // dynamic_chains.cpp
  void find_nishios(ChainFindings& findings);
  /// For one position, the depths must come in order.
  void find_dynamic_chains(Depth depth, ChainFindings& findings);
  /// All that `Depth::kSingles` refutes, with neither proofs nor scores.
  Effect refute_by_trials();

 private:
  class Scan;

  /// Of the two statements about a candidate.
  Statement truth_about(Candidate candidate) const {
    return {candidate, (*solution_)[cell_of(candidate)] == digit_index_of(candidate) + 1};
  }
  const Numbering& numbering();
  void turn_board();

  const CandidateGrid* puzzle_;
  const Grid* solution_;
  std::function<void()> heartbeat_;
  /// Some tens of seconds, where the hardest known puzzles take half a second.
  std::int64_t work_left_ = 500'000'000;
  Board board_;
  std::optional<Numbering> numbering_;
  BranchContext context_;

  std::optional<Orientation> orientation_;
  std::optional<Board> turned_;
  std::optional<Numbering> turned_numbering_;
  /// The cells of each digit, now and when it last had no Nishio.
  CandidateSet cells_{};
  CandidateSet without_nishio_{};
};

}  // namespace sudoku::logic
