#include "tools/generate.hpp"

#include "core/bits.hpp"
#include "equivalence/transformation.hpp"
#include "tools/minimize.hpp"

namespace sudoku::tools {
namespace {

/// Minimal puzzles with more givens than this are too rare to wait for.
constexpr std::size_t kMostMinimalClues = 26;

/// The digits of each set in order, as sets of one.
constexpr auto kMembersOfSet = [] {
  std::array<std::array<DigitSet, kSide>, kAllDigits + 1> members{};
  for (unsigned set = 0; set <= kAllDigits; ++set) {
    std::size_t size = 0;
    for (const std::size_t index : Bits(set)) members[set][size++] = set_of(index + 1);
  }
  return members;
}();

/// The cell before each one in its row, column and box, or else `kCells`.
constexpr auto kPreviousInUnits = [] {
  std::array<std::array<std::uint8_t, 3>, kCells> previous{};
  for (Unit unit = 0; unit < kUnits; ++unit) {
    std::uint8_t last = kCells;
    for (const std::uint8_t cell : kCellsOfUnit[unit])
      previous[cell][unit / kSide] = std::exchange(last, cell);
  }
  return previous;
}();

/// Fills the cells in reading order, each with a random digit that it has not tried yet.
Grid fill_at_random(Random& random) {
  /// The digits in a cell's units, up to and with its own. So there is nothing to undo.
  struct Used {
    DigitSet row, column, box;
  };
  std::array<Used, kCells + 1> used{};
  CandidateGrid chosen{};
  CandidateGrid untried{};
  const auto used_before = [&](Cell cell) {
    const auto [in_row, in_column, in_box] = kPreviousInUnits[cell];
    return Used{used[in_row].row, used[in_column].column, used[in_box].box};
  };
  for (Cell cell = 0; cell < kCells; ++cell) {
    Used before = used_before(cell);
    DigitSet options = without(kAllDigits, before.row | before.column | before.box);
    if (options == 0) {
      while (options == 0) options = untried[--cell];
      before = used_before(cell);
    }
    const DigitSet digit = chosen[cell] = kMembersOfSet[options][random.below(size_of(options))];
    untried[cell] = without(options, digit);
    used[cell] = {static_cast<DigitSet>(before.row | digit),
                  static_cast<DigitSet>(before.column | digit),
                  static_cast<DigitSet>(before.box | digit)};
  }
  return givens_of(chosen);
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
  const Grid grid = fill_at_random(random);
  return equivalence::Transformation::draw(random)(grid);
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
