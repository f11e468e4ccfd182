#include "tools/symmetry.hpp"

#include <bitset>

namespace sudoku::tools {

Cell image_of(Cell cell, Symmetry symmetry) {
  constexpr std::size_t kLast = kSide - 1;
  const std::size_t across = column_of(cell);
  const std::size_t down = row_of(cell);
  switch (symmetry) {
    case Symmetry::kRotate180: return cell_at(kLast - down, kLast - across);
    case Symmetry::kRotate90: return cell_at(across, kLast - down);
    case Symmetry::kMirror: return cell_at(down, kLast - across);
    case Symmetry::kFlip: return cell_at(kLast - down, across);
    case Symmetry::kDiagonal: return cell_at(across, down);
    case Symmetry::kNone: break;
  }
  return cell;
}

std::vector<Orbit> orbits_of(Symmetry symmetry) {
  std::vector<Orbit> orbits;
  std::bitset<kCells> seen;
  for (Cell first = 0; first < kCells; ++first) {
    if (seen[first]) continue;
    Orbit& orbit = orbits.emplace_back();
    for (Cell cell = first; !seen[cell]; cell = image_of(cell, symmetry)) {
      seen.set(cell);
      orbit.cells[orbit.size++] = static_cast<std::uint8_t>(cell);
    }
  }
  return orbits;
}

bool allows_clue_count(Symmetry symmetry, std::size_t clues) {
  // Bit n of `sums` is set if some of the orbits so far have n cells together.
  std::bitset<kCells + 1> sums(1);
  for (const Orbit& orbit : orbits_of(symmetry)) sums |= sums << orbit.size;
  return sums[clues];
}

}  // namespace sudoku::tools
