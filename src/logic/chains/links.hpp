#pragma once

#include <optional>

#include "logic/chains/lanes.hpp"

namespace sudoku::logic {

/// The static links of a position. Its nodes are the candidates that have a partner, and each
/// stands for the statement that it is off.
class Links {
 public:
  /// If `from` is off, then `to` is on.
  struct Strong {
    std::uint16_t from;
    Candidate to;
  };

  void connect(const Board& board, LinkKinds kinds);

  std::span<const Candidate> nodes() const { return nodes_; }
  std::span<const Strong> strong() const { return strong_; }

  /// What holds for a node holds for those that lead to it in one step. `to` may be `from`.
  void spread(const LaneTable& from, LaneTable& to) const {
    for (const auto [node, next] : steps_) to[node] |= from[next];
  }

  /// These add the candidates that a chain removes, or that cases do.
  void find_victims_of_chains(const Board& board, const Numbering& numbering,
                              std::vector<Candidate>& victims);
  void find_victims_of_cases(const Board& board, const Numbering& numbering,
                             std::vector<Candidate>& victims);

 private:
  /// If `node` is off, so is `next`.
  struct Step {
    std::uint16_t node;
    std::uint16_t next;
  };

  std::uint16_t node_for(Candidate candidate);
  void close(const Numbering& numbering, std::size_t round);

  std::vector<Candidate> nodes_;
  /// Those candidates as a board, and the number of each.
  Board linked_;
  std::array<std::uint16_t, kCandidates> numbers_{};
  std::vector<Strong> strong_;
  std::vector<Step> steps_;
  /// By node: all that is off if it is. It holds for `closed_round_`.
  LaneTable turned_off_;
  std::optional<std::size_t> closed_round_;
  LaneTable by_candidate_;
};

}  // namespace sudoku::logic
