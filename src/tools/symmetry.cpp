#include "tools/symmetry.hpp"

#include <bitset>

namespace sudoku::tools {
namespace {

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

}  // namespace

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

std::optional<std::pair<Cell, Cell>> find_asymmetry(const Grid& givens, Symmetry symmetry) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Cell image = image_of(cell, symmetry);
    if (givens[cell] != kBlank && givens[image] == kBlank) return std::pair(cell, image);
  }
  return std::nullopt;
}

bool allows_clue_count(Symmetry symmetry, std::size_t clues) {
  std::bitset<kCells + 1> sums(1);
  for (const Orbit& orbit : orbits_of(symmetry)) sums |= sums << orbit.size;
  return sums[clues];
}

}  // namespace sudoku::tools
