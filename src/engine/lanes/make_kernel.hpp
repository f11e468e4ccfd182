// Makes a kernel from the lane code, which is written once for all instruction sets.
#pragma once

#include "engine/lanes/advance.hpp"
#include "engine/lanes/puzzle_lines.hpp"
#include "engine/lanes/remainder.hpp"
#include "engine/lanes/store.hpp"

namespace sudoku::engine {

template <class Isa>
constexpr Kernel make_kernel(std::string_view name,
                             decltype(Kernel::search_solo) search_solo = nullptr) {
  return {.name = name,
          .are_puzzle_lines = are_puzzle_lines<Isa>,
          .open_grids = open_roots<Isa, GridRows>,
          .open_candidates = open_roots<Isa, std::span<const CandidateGrid>>,
          .open_trials = open_roots<Isa, std::span<const Trial>>,
          .branch_roots = branch_roots<Isa>,
          .load_marks = load_marks<Isa>,
          .advance = advance<Isa>,
          .move_on = move_on<Isa>,
          .store_next_nodes = store_next_nodes<Isa>,
          .write_roots = write_roots<Isa>,
          .write_nodes = write_nodes<Isa>,
          .pack_remainders = pack_remainders<Isa>,
          .search_solo = search_solo};
}

}  // namespace sudoku::engine
