// Moves nodes into lanes and back. Both are the transposition of square tiles: first whole 128-bit
// blocks change places, then the eight values in each block.
#pragma once

#include "engine/lanes/vector.hpp"

namespace sudoku::engine {

inline constexpr std::size_t kBlock = 8;

/// Interleaves runs of `Run` values from one half of each `Span` values of `a` and of `b`.
template <std::size_t Run, std::size_t Span, std::size_t Half, class V, std::size_t... I>
[[gnu::always_inline]] inline V interleave(V a, V b, std::index_sequence<I...> /*lanes*/) {
  return __builtin_shufflevector(a, b,
                                 (I / Run % 2 * sizeof...(I) + I / Span * Span + Half * Span / 2 +
                                  I % Span / (2 * Run) * Run + I % Run)...);
}

/// Transposes N vectors of N runs in each span: a perfect shuffle, log2(N) times over.
template <class Isa, std::size_t Run, std::size_t N>
[[gnu::always_inline]] inline void transpose(std::array<Vec<Isa>, N>& rows) {
  constexpr std::make_index_sequence<Isa::kWidth> kEachLane;
#pragma GCC unroll 3
  for (std::size_t done = 1; done < N; done *= 2) {
    const std::array<Vec<Isa>, N> old = rows;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < N / 2; ++i) {
      rows[2 * i] = interleave<Run, Run * N, 0>(old[i], old[i + N / 2], kEachLane);
      rows[2 * i + 1] = interleave<Run, Run * N, 1>(old[i], old[i + N / 2], kEachLane);
    }
  }
}

template <class Isa>
void transpose_within_blocks(LaneGrid<Isa>& grid) {
  for (Cell first = 0; first < kCells; first += kBlock) {
    std::array<Vec<Isa>, kBlock> rows;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBlock; ++i) rows[i] = grid[first + i];
    transpose<Isa, 1>(rows);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBlock; ++i) grid[first + i] = rows[i];
  }
}

template <class Isa>
void load_lanes(Node* const* nodes, LaneGrid<Isa>& grid) {
  constexpr std::size_t kBlocks = Isa::kWidth / kBlock;
  for (std::size_t lane = 0; lane < kBlock; ++lane) {
#pragma GCC unroll 12
    for (Cell first = 0; first < kCells; first += Isa::kWidth) {
      std::array<Vec<Isa>, kBlocks> rows;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < kBlocks; ++i) {
        rows[i] = Isa::load(&nodes[i * kBlock + lane]->cells[first]);
      }
      if constexpr (kBlocks > 1) transpose<Isa, kBlock>(rows);
#pragma GCC unroll 4
      for (std::size_t i = 0; i < kBlocks; ++i) grid[first + i * kBlock + lane] = rows[i];
    }
  }
  transpose_within_blocks<Isa>(grid);
}

/// Leaves `grid` scrambled.
template <class Isa>
void store_lanes(LaneGrid<Isa>& grid, Node* const* nodes) {
  constexpr std::size_t kBlocks = Isa::kWidth / kBlock;
  transpose_within_blocks<Isa>(grid);
  for (std::size_t lane = 0; lane < kBlock; ++lane) {
    std::array<Node*, kBlocks> targets;
    for (std::size_t i = 0; i < kBlocks; ++i) targets[i] = nodes[i * kBlock + lane];
#pragma GCC unroll 12
    for (Cell first = 0; first < kCells; first += Isa::kWidth) {
      std::array<Vec<Isa>, kBlocks> rows;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < kBlocks; ++i) rows[i] = grid[first + i * kBlock + lane];
      if constexpr (kBlocks > 1) transpose<Isa, kBlock>(rows);
#pragma GCC unroll 4
      for (std::size_t i = 0; i < kBlocks; ++i) Isa::store(&targets[i]->cells[first], rows[i]);
    }
  }
}

}  // namespace sudoku::engine
