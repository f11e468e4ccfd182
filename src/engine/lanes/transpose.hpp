// Moves data into lanes and back. A tile is eight vectors. It holds eight values for each lane of a
// group, either as one block for each lane or, once it is transposed, as one vector for each value.
#pragma once

#include "engine/lanes/vector.hpp"

namespace sudoku::engine {

template <class Isa>
using Tile = std::array<Vec<Isa>, kBlock>;

/// Interleaves the values from one half of each block of `a` and of `b`.
template <class Isa, std::size_t Half, std::size_t... I>
SUDOKU_INLINE Vec<Isa> interleave(Vec<Isa> a, Vec<Isa> b, std::index_sequence<I...> /*lanes*/) {
  return __builtin_shufflevector(
      a, b, (I % 2 * sizeof...(I) + I / kBlock * kBlock + Half * kBlock / 2 + I % kBlock / 2)...);
}

/// Transposes each square of eight blocks, by a perfect shuffle that is done three times over.
template <class Isa>
SUDOKU_INLINE Tile<Isa> transposed(Tile<Isa> rows) {
  constexpr std::make_index_sequence<Isa::kWidth> kEachLane;
  SUDOKU_UNROLL
  for (std::size_t done = 1; done < kBlock; done *= 2) {
    const Tile<Isa> old = rows;
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kBlock / 2; ++i) {
      rows[2 * i] = interleave<Isa, 0>(old[i], old[i + kBlock / 2], kEachLane);
      rows[2 * i + 1] = interleave<Isa, 1>(old[i], old[i + kBlock / 2], kEachLane);
    }
  }
  return rows;
}

/// Returns the eight values that are `offset` bytes into each lane's object, as a vector for each
/// value. `objects[lane]` points to the object.
template <class Isa>
SUDOKU_INLINE Tile<Isa> gather(auto objects, std::size_t offset) {
  Tile<Isa> rows;
  SUDOKU_UNROLL
  for (std::size_t i = 0; i < kBlock; ++i) {
    std::array<const std::byte*, Isa::kBlocks> blocks;
    SUDOKU_UNROLL
    for (std::size_t block = 0; block < blocks.size(); ++block)
      blocks[block] = reinterpret_cast<const std::byte*>(objects[block * kBlock + i]) + offset;
    rows[i] = Isa::load_blocks(blocks);
  }
  return transposed<Isa>(rows);
}

/// Does the opposite of `gather`.
template <class Isa>
SUDOKU_INLINE void scatter(const Tile<Isa>& values, auto objects, std::size_t offset) {
  const Tile<Isa> rows = transposed<Isa>(values);
  SUDOKU_UNROLL
  for (std::size_t i = 0; i < kBlock; ++i) {
    std::array<std::byte*, Isa::kBlocks> blocks;
    SUDOKU_UNROLL
    for (std::size_t block = 0; block < blocks.size(); ++block)
      blocks[block] = reinterpret_cast<std::byte*>(objects[block * kBlock + i]) + offset;
    Isa::store_blocks(blocks, rows[i]);
  }
}

}  // namespace sudoku::engine
