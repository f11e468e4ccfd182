// The kernel's entry points, written once for every instruction set.
#pragma once

#include "engine/lanes/advance.hpp"
#include "engine/lanes/remainder.hpp"
#include "engine/lanes/store.hpp"

namespace sudoku::engine {

template <class Isa>
constexpr Kernel make_kernel(std::string_view name,
                             decltype(Kernel::search_solo) search_solo = nullptr) {
  return {.name = name,
          .open_grids = open_roots<Isa, Grid>,
          .open_candidates = open_roots<Isa, CandidateGrid>,
          .open_trials = open_roots<Isa, Trial>,
          .load_marks = load_marks<Isa>,
          .advance = advance<Isa>,
          .store_solutions = store_solutions<Isa>,
          .pack_remainders = pack_remainders<Isa>,
          .search_solo = search_solo};
}

}  // namespace sudoku::engine
