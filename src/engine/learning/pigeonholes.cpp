#include "engine/learning/pigeonholes.hpp"

#include "core/bits.hpp"

namespace sudoku::engine {
namespace {

/// In the pigeonhole principle, each of nine pigeons needs a hole of its own. This has the holes
/// that each may take, as bits.
using Holes = std::array<std::uint16_t, kSide>;

/// Tries every flock, which is a set of pigeons. If a flock can reach only as many holes as it has
/// pigeons, no other pigeon can take those. If it can reach fewer, there is no solution, and every
/// pigeon loses all its holes.
Holes pruned(Holes holes) {
  constexpr std::uint16_t kFlocks = 1U << kSide;
  std::array<std::uint16_t, kFlocks> reach{};
  for (std::uint16_t flock = 1; flock < kFlocks; ++flock) {
    reach[flock] = reach[flock & (flock - 1U)] | holes[*Bits(flock)];
    if (size_of(reach[flock]) < size_of(flock)) return {};
    if (size_of(reach[flock]) > size_of(flock)) continue;
    for (const std::size_t other : Bits(without(kAllDigits, flock))) {
      holes[other] = without(holes[other], reach[flock]);
    }
  }
  return holes;
}

/// Here the pigeons are the cells of a unit, and the holes are the digits.
void prune_subsets(CandidateGrid& puzzle, Unit unit) {
  Holes digits;
  for (std::size_t i = 0; i < kSide; ++i) digits[i] = puzzle[kCellsOfUnit[unit][i]];
  digits = pruned(digits);
  for (std::size_t i = 0; i < kSide; ++i) puzzle[kCellsOfUnit[unit][i]] = digits[i];
}

/// Here the pigeons are the rows, and the holes are the columns in which they can have the digit.
void prune_fish(CandidateGrid& puzzle, DigitSet digit) {
  Holes columns{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if ((puzzle[cell] & digit) != 0) columns[row_of(cell)] |= set_of(column_of(cell) + 1);
  }
  columns = pruned(columns);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (!contains(columns[row_of(cell)], column_of(cell) + 1)) {
      puzzle[cell] = without(puzzle[cell], digit);
    }
  }
}

}  // namespace

CandidateGrid pruned_by_pigeonholes(CandidateGrid puzzle) {
  for (CandidateGrid before{}; puzzle != before;) {
    before = puzzle;
    for (Unit unit = 0; unit < kUnits; ++unit) prune_subsets(puzzle, unit);
    for (std::size_t digit = 1; digit <= kSide; ++digit) prune_fish(puzzle, set_of(digit));
  }
  return puzzle;
}

}  // namespace sudoku::engine
