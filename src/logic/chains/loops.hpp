#pragma once

#include <bitset>
#include <span>

#include "logic/model/proof.hpp"

namespace sudoku::logic {

/// Only those cells with two candidates that may be in a loop of three or more such cells.
Board cells_for_loops(const Board& board);

/// The loops of cells with two candidates that Sudoku Explainer can find: those that are, but for
/// one link, a shortest way from one of their cells to another.
class BivalueLoops {
 public:
  explicit BivalueLoops(const Board& board);

  /// The shortest that has `start` off and `end` on.
  std::optional<Proof> through(Candidate start, Candidate end);

 private:
  /// A candidate that is on. The two of a cell differ in their last bit.
  using Node = std::size_t;
  using Distances = std::array<std::uint8_t, 2 * kCells>;
  /// A loop's first node, two on its way, and its last.
  using Stops = std::array<Node, 4>;

  std::span<const std::uint8_t> successors(Node node) const {
    return {next_.data() + first_next_[node], next_.data() + first_next_[node + 1]};
  }
  /// In cells. Worked out when first asked for.
  const Distances& distances_from(Node start);
  std::size_t distance(Node from, Node to) { return distances_from(from)[to]; }
  Proof loop_along(const Stops& stops);

  std::vector<Candidate> candidates_;
  std::array<std::uint8_t, kCandidates> nodes_{};
  /// The nodes that each turns on at once, one list after the other.
  std::vector<std::uint8_t> next_;
  std::array<std::uint16_t, 2 * kCells + 1> first_next_{};
  std::vector<Distances> distances_;
  std::bitset<2 * kCells> has_distances_;
};

}  // namespace sudoku::logic
