// Reads and writes the packed nodes of a group of lanes as tiles, one for each block of a node.
// `nodes[lane]` points to a lane's node.
//
// Narrow vectors move each block by itself. If a vector is as large as a node, it is quicker to
// move whole nodes, and to sort their blocks with shuffles.
#pragma once

#include "engine/lanes/transpose.hpp"

namespace sudoku::engine {

template <class Isa>
inline constexpr bool kMovesWholeNodes = Isa::kBlocks == Node::kBlocks;

/// The tiles of whole nodes wait here, not yet transposed. Narrow vectors need no such room.
template <class Isa>
using WaitingTiles = std::array<Tile<Isa>, kMovesWholeNodes<Isa> ? Node::kBlocks : 0>;

/// Returns the even blocks of `a` and then of `b`, and the odd ones likewise.
template <class Isa>
SUDOKU_INLINE std::array<Vec<Isa>, 2> even_and_odd_blocks(Vec<Isa> a, Vec<Isa> b) {
  // The shuffles move 64-bit values, because the compilers pick the quickest instruction for those.
  using Wide = std::uint64_t __attribute__((vector_size(sizeof(Node))));
  return {Vec<Isa>(__builtin_shufflevector(Wide(a), Wide(b), 0, 1, 4, 5, 8, 9, 12, 13)),
          Vec<Isa>(__builtin_shufflevector(Wide(a), Wide(b), 2, 3, 6, 7, 10, 11, 14, 15))};
}

template <class Isa, class Nodes>
class NodeReader {
 public:
  // NOLINTNEXTLINE(*-member-init): the loop writes all the tiles
  SUDOKU_INLINE explicit NodeReader(Nodes nodes) : nodes_(nodes) {
    if constexpr (kMovesWholeNodes<Isa>) {
      SUDOKU_UNROLL
      for (std::size_t row = 0; row < kBlock; ++row) {
        SUDOKU_UNROLL
        for (std::size_t block = 0; block < Node::kBlocks; block += 2) {
          const auto [even, odd] = even_and_odd_blocks<Isa>(
              Isa::load_halves(&nodes[row]->blocks[block], &nodes[kBlock + row]->blocks[block]),
              Isa::load_halves(&nodes[2 * kBlock + row]->blocks[block],
                               &nodes[3 * kBlock + row]->blocks[block]));
          tiles_[block][row] = even;
          tiles_[block + 1][row] = odd;
        }
      }
    }
  }

  /// Returns the eight values of one block, as a vector for each value.
  SUDOKU_INLINE Tile<Isa> read(std::size_t block) const {
    if constexpr (kMovesWholeNodes<Isa>) {
      return transposed<Isa>(tiles_[block]);
    } else {
      return gather<Isa>(nodes_, block * sizeof(Block));
    }
  }

 private:
  WaitingTiles<Isa> tiles_;
  Nodes nodes_;
};

template <class Isa, class Nodes>
class NodeWriter {
 public:
  // NOLINTNEXTLINE(*-member-init): `write` fills in the tiles
  SUDOKU_INLINE explicit NodeWriter(Nodes nodes) : nodes_(nodes) {}

  SUDOKU_INLINE void write(std::size_t block, const Tile<Isa>& values) {
    if constexpr (kMovesWholeNodes<Isa>) {
      tiles_[block] = transposed<Isa>(values);
    } else {
      scatter<Isa>(values, nodes_, block * sizeof(Block));
    }
  }

  /// Completes the nodes, after every block has been written.
  SUDOKU_INLINE void finish() const {
    if constexpr (kMovesWholeNodes<Isa>) {
      SUDOKU_UNROLL
      for (std::size_t row = 0; row < kBlock; ++row) {
        const auto front = even_and_odd_blocks<Isa>(tiles_[0][row], tiles_[1][row]);
        const auto back = even_and_odd_blocks<Isa>(tiles_[2][row], tiles_[3][row]);
        SUDOKU_UNROLL
        for (std::size_t i = 0; i < 2; ++i) {
          const auto [node, later_node] = even_and_odd_blocks<Isa>(front[i], back[i]);
          Isa::store(nodes_[i * kBlock + row], node);
          Isa::store(nodes_[(i + 2) * kBlock + row], later_node);
        }
      }
    }
  }

 private:
  WaitingTiles<Isa> tiles_;
  Nodes nodes_;
};

}  // namespace sudoku::engine
