// The data that the searches share with a kernel. Most of it has a value for each lane, so that the
// kernel can load it as vectors.
#pragma once

#include "engine/node.hpp"
#include "engine/outcome.hpp"

namespace sudoku::engine {

/// The digits that each lane's puzzle allows in each cell. A node cannot express pencil marks, so
/// they are kept beside it.
struct alignas(64) Marks {
  std::array<PerLane<DigitSet>, kCells> cells;
};

/// A node for each lane, as 36 vectors for each group of lanes. Only a kernel can read it, because
/// the layout depends on the width of its vectors.
struct alignas(64) LaneNodes {
  std::array<DigitSet, kBands * kPlacements * kLanes> values;
};

/// What has become of each lane in a round. A lane that is in none of the sets is still making
/// progress.
struct Verdicts {
  LaneMask dead = 0;
  LaneMask solved = 0;
  /// Pruning finds nothing more in these lanes, so they must guess.
  LaneMask stalled = 0;

  Verdicts among(LaneMask lanes) const { return {dead & lanes, solved & lanes, stalled & lanes}; }
};

/// Each lane's guess, which is that a digit lies in one triad of a band. The other way, which the
/// lane tries later, is that it does not.
struct alignas(64) Guesses {
  PerLane<std::uint16_t> band;
  /// This is a set of one, or the empty set in a lane that does not guess.
  PerLane<DigitSet> digit;
  /// For each of the band's placements, this has the digit if the placement goes through the triad.
  std::array<PerLane<DigitSet>, kPlacements> inside;
};

/// Up to `kLanes` puzzles after their first round. Those that it has not settled move on to a lane.
struct Roots {
  LaneNodes nodes;
  Guesses guesses{};
  /// `Kernel::branch_roots` fills in these two. For a root that has not stalled, both are its node.
  PerLane<Node> guessed;
  PerLane<Node> other_way;
  std::size_t count = 0;
  Verdicts verdicts;

  /// Returns a root's node without its guess, which is the two ways together.
  Node before_guess(std::size_t root) const {
    Node node = guessed[root];
    for (std::size_t i = 0; i < Node::kBlocks; ++i) node.blocks[i] |= other_way[root].blocks[i];
    return node;
  }
};

/// The position of a node in the pool that holds the stacks of all lanes. It counts in units of
/// eight bytes, by which a processor can scale an address at no cost.
using Slot = std::uint16_t;
inline constexpr std::size_t kSlotUnit = 8;
/// The stacks are interleaved, so that their shallow ends share pages. These are the distances to
/// the slot of the next lane, and to the next slot of the same stack.
inline constexpr Slot kSlotBeside = sizeof(Node) / kSlotUnit;
inline constexpr Slot kSlotAbove = kLanes * kSlotBeside;
/// This slot belongs to no stack, and holds a node with no placements.
inline constexpr Slot kNoSlot = 0;

inline Node* node_in(Node* pool, std::size_t slot) {
  return reinterpret_cast<Node*>(reinterpret_cast<std::byte*>(pool) + slot * kSlotUnit);
}

/// A depth-first search in each lane.
struct alignas(64) LaneState {
  /// The nodes stay in their vectors from one round to the next.
  LaneNodes nodes{};
  Guesses guesses{};
  /// The slot from which each lane takes its next node. With `kNoSlot` it goes on with its own
  /// node, and applies its guess if it has one.
  PerLane<Slot> next{};
  /// A lane's untried nodes are those above its bottom, up to and including its top.
  PerLane<Slot> tops{};
  PerLane<Slot> bottoms{};
  /// How often each lane has guessed since it started. The number wraps round in a long search.
  PerLane<std::uint16_t> guess_counts{};
  Node* pool = nullptr;
};

/// The lanes that cannot simply go on after a round.
struct Stops {
  /// These lanes have nothing left to go back to.
  LaneMask exhausted = 0;
  /// These lanes have just made guess number `kGuessBudget`.
  LaneMask over_budget = 0;
};

/// Where the solutions of a kernel's lanes are to be written.
struct Destinations {
  PerLane<Digit*> grids;
  SolutionForm form = SolutionForm::kGrid;
};

}  // namespace sudoku::engine
