// From solved nodes to grids, a group of lanes at a time.
#pragma once

#include "engine/lanes/box.hpp"

namespace sudoku::engine {

template <class Isa>
SUDOKU_INLINE void solved_cells(const LaneNode<Isa>& node, LaneGrid<Isa>& cells) {
  SUDOKU_FOR_EACH_BOX (box) {
    const BoxTriads<Isa> triads = possible_digits<Isa>(node, box);
    SUDOKU_UNROLL
    for (std::size_t place = 0; place < kSide; ++place) cells[box.cell(place)] = triads.at(place);
  }
}

template <class Isa>
SUDOKU_INLINE void scatter_digits(const LaneGrid<Isa>& cells, Grid* const* grids) {
  SUDOKU_LOOP
  for (Cell first = 0; first < kCells - 1; first += sizeof(Block)) {
    Tile<Isa> pairs;
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kBlock; ++i) {
      pairs[i] =
          Isa::digits_of_sets(cells[first + 2 * i + kLowByte], cells[first + 2 * i + kHighByte]);
    }
    scatter<Isa>(pairs, grids, first);
  }
  // Whole blocks leave one cell over.
  std::array<std::uint16_t, Isa::kWidth> last;
  Isa::store(last.data(), Isa::digits_of_sets(cells.back(), cells.back()));
  for (std::size_t i = 0; i < last.size(); ++i) grids[i]->back() = static_cast<Digit>(last[i]);
}

template <class Isa>
void store_solutions(const NodeRack& solved, const PerLane<Grid*>& grids, std::size_t count) {
  for (std::size_t first = 0; first < count; first += Isa::kWidth) {
    LaneNode<Isa> node;
    load_lanes<Isa>(solved, first, node);
    LaneGrid<Isa> cells;
    solved_cells<Isa>(node, cells);
    scatter_digits<Isa>(cells, &grids[first]);
  }
}

}  // namespace sudoku::engine
