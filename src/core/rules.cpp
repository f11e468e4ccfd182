#include "core/rules.hpp"

namespace sudoku {

std::optional<Clash> find_clash(const Grid& grid) {
  std::array<DigitSet, kUnits> seen{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Unit unit : units_of(cell)) {
      if (contains(seen[unit], grid[cell])) {
        const auto holds_it = [&](Cell other) { return grid[other] == grid[cell]; };
        return Clash{grid[cell], unit, *std::ranges::find_if(kCellsOfUnit[unit], holds_it), cell};
      }
      seen[unit] |= set_of(grid[cell]);
    }
  }
  return std::nullopt;
}

std::optional<Cell> first_wrong_cell(const CandidateGrid& puzzle, const Grid& solution) {
  const std::optional<Clash> clash = find_clash(solution);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (!contains(puzzle[cell], solution[cell]) || (clash && clash->second == cell)) return cell;
  }
  return std::nullopt;
}

}  // namespace sudoku
