#include "tools/generate.hpp"

#include "tools/minimize.hpp"
#include "tools/transformation.hpp"

namespace sudoku::tools {
namespace {

/// Minimal puzzles with more givens than this are too rare to wait for.
constexpr std::size_t kMostMinimalClues = 26;

DigitSet draw_digit(DigitSet digits, Random& random) {
  for (std::size_t skip = random.below(size_of(digits)); skip > 0; --skip) {
    digits &= static_cast<DigitSet>(digits - 1);
  }
  return set_of(lowest_digit(digits));
}

/// Fills the cells from `cell` on, in reading order. `used` has the digits in each unit.
bool fill_from(Cell cell, std::array<DigitSet, kUnits>& used, Grid& grid, Random& random) {
  if (cell == kCells) return true;
  const auto [row, column, box] = units_of(cell);
  DigitSet untried = without(kAllDigits, used[row] | used[column] | used[box]);
  while (untried != 0) {
    const DigitSet digit = draw_digit(untried, random);
    untried = without(untried, digit);
    grid[cell] = lowest_digit(digit);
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
    reductions[i] = {candidates_of(attempts[i].solution), orbits,
                     draw_fewest_givens(recipe, random)};
    random.shuffle(reductions[i].orbits);
  }
  if (recipe.is_for_full_grids) return attempts;
  reduce(reductions, solver);
  for (std::size_t i = 0; i < count; ++i) attempts[i].puzzle = givens_of(reductions[i].puzzle);
  return attempts;
}

}  // namespace sudoku::tools
