#include "tools/generate.hpp"

#include "core/bits.hpp"
#include "tools/minimize.hpp"
#include "tools/transformation.hpp"

namespace sudoku::tools {
namespace {

/// Minimal puzzles with more givens than this are too rare to wait for.
constexpr std::size_t kMostMinimalClues = 26;

/// The digits of each set, in order.
constexpr auto kDigitsOfSet = [] {
  std::array<std::array<Digit, kSide>, kAllDigits + 1> digits{};
  for (unsigned set = 0; set <= kAllDigits; ++set) {
    std::size_t size = 0;
    for (const std::size_t index : Bits(set)) digits[set][size++] = static_cast<Digit>(index + 1);
  }
  return digits;
}();

/// Fills the cells from `cell` on, in reading order. `used` has the digits in each unit.
bool fill_from(Cell cell, std::array<DigitSet, kUnits>& used, Grid& grid, Random& random) {
  if (cell == kCells) return true;
  const auto [row, column, box] = kUnitsOfCell[cell];
  DigitSet untried = without(kAllDigits, used[row] | used[column] | used[box]);
  while (untried != 0) {
    grid[cell] = kDigitsOfSet[untried][random.below(size_of(untried))];
    const DigitSet digit = set_of(grid[cell]);
    untried = without(untried, digit);
    for (const Unit unit : {row, column, box}) used[unit] ^= digit;
    if (fill_from(cell + 1, used, grid, random)) return true;
    for (const Unit unit : {row, column, box}) used[unit] ^= digit;
  }
  return false;
}

/// A range that minimal puzzles fall into gets those. Any other gets an even spread.
std::size_t draw_fewest_givens(const Recipe& recipe, Random& random) {
  const auto [fewest, most] = recipe.clues;
  if (fewest > kMostMinimalClues) return fewest + random.below(most - fewest + 1);
  return recipe.symmetry == Symmetry::kNone ? 0 : fewest;
}

}  // namespace

/// Not by the engine, whose order of search may change. The transformation evens out the bias of
/// filling in reading order.
Grid random_solution(Random& random) {
  Grid grid{};
  std::array<DigitSet, kUnits> used{};
  fill_from(0, used, grid, random);
  return Transformation::draw(random)(grid);
}

std::vector<Attempt> make_attempts(const Recipe& recipe, std::uint64_t first, std::size_t count,
                                   engine::Solver& solver) {
  const std::vector<Orbit> orbits = orbits_of(recipe.symmetry);
  std::vector<Attempt> attempts(count);
  std::vector<Reduction> reductions(count);
  for (std::size_t i = 0; i < count; ++i) {
    Random random(recipe.seed, first + i);
    attempts[i].puzzle = attempts[i].solution = random_solution(random);
    if (recipe.is_for_full_grids) continue;
    reductions[i] = {{candidates_of(attempts[i].solution), attempts[i].solution},
                     orbits,
                     draw_fewest_givens(recipe, random)};
    random.shuffle(reductions[i].orbits);
  }
  if (recipe.is_for_full_grids) return attempts;
  reduce(reductions, solver);
  for (std::size_t i = 0; i < count; ++i)
    attempts[i].puzzle = givens_of(reductions[i].solved.puzzle);
  return attempts;
}

}  // namespace sudoku::tools
