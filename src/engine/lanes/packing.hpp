// Moves nodes between the lanes of vectors and memory, for all lanes of a group at once.
//
// Each of the four blocks of a packed node holds nine sets: three placements in each of three
// bands. Eight sets have a 16-bit value each, and the ninth is hidden in the spare bits of the
// first two.
#pragma once

#include "engine/lanes/lane_node.hpp"
#include "engine/lanes/node_tiles.hpp"

namespace sudoku::engine {

/// The placements that each lane loses on its way into or out of memory. A digit leaves a placement
/// if it is both in that placement's `digits` and in its band's `bands`.
template <class Isa>
struct Removal {
  std::array<Vec<Isa>, kBands> bands;
  Placements<Isa> digits;

  SUDOKU_INLINE Vec<Isa> rest_of(const LaneNode<Isa>& node, std::size_t band,
                                 std::size_t placement) const {
    return Isa::without_both(node[band][placement], bands[band], digits[placement]);
  }
};

/// A removal of every placement in every lane. It does not read the node, which therefore need not
/// be initialised.
template <class Isa>
struct TotalRemoval {
  SUDOKU_INLINE static Vec<Isa> rest_of(const LaneNode<Isa>& /*node*/, std::size_t /*band*/,
                                        std::size_t /*placement*/) {
    return Vec<Isa>{};
  }
};

/// Where the nine sets of one block are in a node.
template <class Isa>
struct SetsOfBlock {
  std::size_t block;

  SUDOKU_INLINE std::size_t band(std::size_t set) const { return block / 2 * 3 + set / 3; }
  SUDOKU_INLINE std::size_t placement(std::size_t set) const { return block % 2 * 3 + set % 3; }
};

/// The first value has the ninth set's seven low bits, and the second has its two high bits.
inline constexpr DigitSet kHighBitsOfNinth = 0x180;

/// Stores each lane's node, less the removal, where `nodes[lane]` points.
template <class Isa>
SUDOKU_INLINE void pack(const LaneNode<Isa>& node, const Removal<Isa>& removal, auto nodes) {
  NodeWriter<Isa, decltype(nodes)> writer(nodes);
  SUDOKU_UNROLL
  for (std::size_t block = 0; block < Node::kBlocks; ++block) {
    const SetsOfBlock<Isa> sets{block};
    Tile<Isa> values;
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kBlock; ++i)
      values[i] = removal.rest_of(node, sets.band(i), sets.placement(i));
    const Vec<Isa> ninth = removal.rest_of(node, sets.band(kBlock), sets.placement(kBlock));
    values[0] |= ninth << kSide;
    values[1] |= (ninth & kHighBitsOfNinth) << 2;
    writer.write(block, values);
  }
  writer.finish();
}

/// Applies the removal to each lane's node, and then adds the placements of `*nodes[lane]`. A lane
/// gets a new node if it loses everything, and keeps its own if it is given an empty one.
template <class Isa>
SUDOKU_INLINE void unpack_into(LaneNode<Isa>& node, const auto& removal, auto nodes) {
  const NodeReader<Isa, decltype(nodes)> reader(nodes);
  SUDOKU_UNROLL
  for (std::size_t block = 0; block < Node::kBlocks; ++block) {
    const SetsOfBlock<Isa> sets{block};
    Tile<Isa> values = reader.read(block);
    const Vec<Isa> ninth = values[0] >> kSide | (values[1] >> 2 & kHighBitsOfNinth);
    values[0] &= kAllDigits;
    values[1] &= kAllDigits;
    SUDOKU_UNROLL
    for (std::size_t i = 0; i <= kBlock; ++i) {
      node[sets.band(i)][sets.placement(i)] =
          removal.rest_of(node, sets.band(i), sets.placement(i)) | (i < kBlock ? values[i] : ninth);
    }
  }
}

/// Nodes that lie one after the other, as `pack` and `unpack_into` take them.
template <class Isa, class MaybeConstNode>
struct NodesInRow {
  MaybeConstNode* first;

  SUDOKU_INLINE MaybeConstNode* operator[](std::size_t lane) const { return first + lane; }
};

}  // namespace sudoku::engine
