#pragma once

#include "logic/chains/proof.hpp"

namespace sudoku::logic {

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
  using Distances = std::vector<std::uint8_t>;
  /// A loop's first node, two on its way, and its last.
  using Stops = std::array<Node, 4>;

  Node node_of(Candidate candidate) const;
  /// In cells. Worked out when first asked for.
  const Distances& distances_from(Node start);
  std::size_t distance(Node from, Node to) { return distances_from(from)[to]; }
  Proof loop_along(const Stops& stops);

  std::vector<Candidate> candidates_;
  /// For each node, those that it turns on at once.
  std::vector<std::vector<Node>> next_;
  std::vector<Distances> distances_;
};

}  // namespace sudoku::logic
