#include "tools/symmetry.hpp"

#include <bitset>

namespace sudoku::tools {
namespace {

using LineOrder = equivalence::Transformation::LineOrder;

/// Returns a random order in which lines that were opposite each other still are.
LineOrder draw_mirrored_order(Random& random) {
  constexpr std::uint8_t kLast = kSide - 1;
  std::array<std::uint8_t, 3> outer{0, 1, 2};
  if (random.below(2) == 1) outer = {6, 7, 8};
  random.shuffle(outer);
  LineOrder order{outer[0], outer[1], outer[2], 3, 4};
  if (random.below(2) == 1) order[3] = 5;
  for (std::size_t line = 0; line < kSide / 2; ++line)
    order[kLast - line] = static_cast<std::uint8_t>(kLast - order[line]);
  return order;
}

}  // namespace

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

std::optional<Cell> find_unmatched_cell(Cells pattern, Symmetry symmetry) {
  for (const Cell cell : pattern) {
    if (!pattern.has(image_of(cell, symmetry))) return cell;
  }
  return std::nullopt;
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

std::vector<Symmetry> symmetries_of(const Grid& givens) {
  const Cells pattern = given_cells(givens);
  std::vector<Symmetry> symmetries;
  for (std::size_t kind = 1; kind < kSymmetryNames.size(); ++kind) {
    const auto symmetry = static_cast<Symmetry>(kind);
    if (!find_unmatched_cell(pattern, symmetry)) symmetries.push_back(symmetry);
  }
  return symmetries;
}

bool allows_clue_count(Symmetry symmetry, std::size_t clues) {
  // Bit n of `sums` is set if some of the orbits so far have n cells together.
  std::bitset<kCells + 1> sums(1);
  for (const Orbit& orbit : orbits_of(symmetry)) sums |= sums << orbit.size;
  return sums[clues];
}

equivalence::Transformation draw_transformation_keeping(Symmetry symmetry, Random& random) {
  equivalence::Transformation drawn = equivalence::Transformation::draw(random);
  // Lines that the symmetry swaps must stay opposite each other. If it turns rows into columns,
  // both must move alike. Transposing would turn a mirror into a flip, and a flip into a mirror.
  switch (symmetry) {
    case Symmetry::kRotate180:
      drawn.rows = draw_mirrored_order(random);
      drawn.columns = draw_mirrored_order(random);
      break;
    case Symmetry::kRotate90:
      drawn.rows = draw_mirrored_order(random);
      drawn.columns = drawn.rows;
      break;
    case Symmetry::kMirror:
      drawn.transposes = false;
      drawn.columns = draw_mirrored_order(random);
      break;
    case Symmetry::kFlip:
      drawn.transposes = false;
      drawn.rows = draw_mirrored_order(random);
      break;
    case Symmetry::kDiagonal: drawn.columns = drawn.rows; break;
    case Symmetry::kNone: break;
  }
  return drawn;
}

}  // namespace sudoku::tools
