// The kernel's entry points, written once for every instruction set.
#pragma once

#include "engine/lanes/survey.hpp"
#include "engine/lanes/transpose.hpp"

namespace sudoku::engine {

template <class Isa>
void advance_group(Node* const* nodes, std::size_t first_lane, Pace pace, Verdicts& verdicts) {
  LaneGrid<Isa> grid;
  load_lanes<Isa>(nodes + first_lane, grid);
  Vec<Isa> earlier_sum{};
  for (unsigned pass = 0; pass < pace.passes; ++pass) {
    if (pass == pace.passes - pace.quiet_passes) earlier_sum = sum_of_cells<Isa>(grid);
    pass % 2 == 0 ? prune<Isa, kRows>(grid) : prune<Isa, kColumns>(grid);
  }
  const Survey<Isa> survey(grid);
  store_lanes<Isa>(grid, nodes + first_lane);

  const LaneMask dead = survey.dead();
  const LaneMask solved = survey.solved_unless_dead() & ~dead;
  LaneMask stalled = Isa::zero_lanes(survey.sum ^ earlier_sum) & ~dead & ~solved;
  if (stalled != 0) {
    const Choice<Isa> choice = choose(survey);
    stalled &= ~Isa::zero_lanes(choice.digit);
    Isa::store(&verdicts.band[first_lane], choice.band);
    Isa::store(&verdicts.digit[first_lane], choice.digit);
    Isa::store(&verdicts.placements[first_lane], choice.placements);
  }
  verdicts.dead |= dead << first_lane;
  verdicts.solved |= solved << first_lane;
  verdicts.stalled |= stalled << first_lane;
}

template <class Isa>
void advance(const std::array<Node*, kLanes>& nodes, LaneMask active, Pace pace,
             Verdicts& verdicts) {
  verdicts.dead = verdicts.solved = verdicts.stalled = 0;
  for (std::size_t first = 0; first < kLanes; first += Isa::kWidth) {
    if ((active >> first & Isa::kAllLanes) != 0) {
      advance_group<Isa>(nodes.data(), first, pace, verdicts);
    }
  }
  verdicts.dead &= active;
  verdicts.solved &= active;
  verdicts.stalled &= active;
}

/// The guess is that the digit is in one triad of a line. What stays is that it is not.
template <class Isa>
void split(const Verdicts& verdicts, std::size_t lane, Node& node, Node& guess) {
  const std::size_t band = verdicts.band[lane];
  const Node& codes = kTriadCodes[band / 3];
  const Vec<Isa> triad = Isa::splat(band % 3 * 12 + kDividingTriad[verdicts.placements[lane]]);
  const Vec<Isa> digit = Isa::splat(verdicts.digit[lane]);
#pragma GCC unroll 12
  for (Cell first = 0; first < kCells; first += Isa::kWidth) {
    const Vec<Isa> cells = Isa::load(&node.cells[first]);
    const Vec<Isa> apart = Isa::load(&codes.cells[first]) ^ triad;
    const Vec<Isa> in_triad = apart == 0 ? digit : Vec<Isa>{};
    const Vec<Isa> in_line = apart >> 2 == 0 ? digit : Vec<Isa>{};
    Isa::store(&node.cells[first], cells & ~in_triad);
    Isa::store(&guess.cells[first], cells & ~(in_line ^ in_triad));
  }
}

/// Moves the last vector of a node back, so that it ends with the last cell.
template <class Isa>
constexpr Cell clear_of_padding(Cell first) {
  return std::min(first, kCells - Isa::kWidth);
}

template <class Isa>
void load_givens(const Grid& givens, Node& node) {
#pragma GCC unroll 12
  for (Cell first = 0; first < kCells; first += Isa::kWidth) {
    const Cell from = clear_of_padding<Isa>(first);
    Isa::store(&node.cells[from], Isa::candidates_of_digits(&givens[from]));
  }
}

template <class Isa>
void store_solution(const Node& solved, Grid& solution) {
#pragma GCC unroll 12
  for (Cell first = 0; first < kCells; first += Isa::kWidth) {
    const Cell from = clear_of_padding<Isa>(first);
    const Vec<Isa> cells = Isa::load(&solved.cells[from]);
    Isa::store_bytes(&solution[from], Isa::count_digits(cells - 1) + 1);
  }
}

/// The last 32 cells go into the spare high bits of the first 64.
template <class Isa>
std::uint16_t pack_remainder(const Node& node, Remainder& remainder) {
  const auto unsolved = [&](Cell first) {
    const Vec<Isa> cells = Isa::load(&node.cells[first]);
    return Isa::drop_lowest(cells) == 0 ? Vec<Isa>{} : cells;
  };
  Vec<Isa> products{};
#pragma GCC unroll 4
  for (Cell first = 0; first < 32; first += Isa::kWidth) {
    const Vec<Isa> last = unsolved(kCells - 32 + first);
    const Vec<Isa> low = unsolved(first) | last << kSide;
    const Vec<Isa> high = unsolved(32 + first) | last >> (16 - kSide) << kSide;
    Isa::store(&remainder.packed[first], low);
    Isa::store(&remainder.packed[32 + first], high);
    products += (low ^ low >> 7) * Isa::load(&kHashFactors[first]);
    products += (high ^ high >> 7) * Isa::load(&kHashFactors[32 + first]);
  }
  std::array<std::uint64_t, sizeof products / 8> parts;
  Isa::store(parts.data(), products);
  std::uint64_t sum = 0;
  for (const std::uint64_t part : parts) sum += part;
  return static_cast<std::uint16_t>(sum * 0x9e3779b97f4a7c15 >> 48);  // Fibonacci hashing
}

template <class Isa>
constexpr Kernel make_kernel(std::string_view name) {
  return {
      name, advance<Isa>, split<Isa>, load_givens<Isa>, store_solution<Isa>, pack_remainder<Isa>};
}

}  // namespace sudoku::engine
