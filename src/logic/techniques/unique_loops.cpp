// A unique loop is a set of cells with the same two candidates, such that each unit has two of the
// cells or none. It is a deadly pattern. With four cells it is called a unique rectangle.
#include "logic/model/findings.hpp"
#include "logic/techniques/deadly_pattern.hpp"

namespace sudoku::logic {
namespace {

constexpr std::size_t kLongestLoop = 14;

/// A loop under construction. Its cells are on two sides, one for each digit, and `units[side]` has
/// a bit for each unit with a cell of that side. The loop is closed when the two masks are equal.
struct Loop {
  Cells cells;
  std::array<std::uint32_t, 2> units{};
  Cells guarded;
  DigitSet guardians = 0;
};

/// Sudoku Explainer adds a tenth for a loop of 8 cells, and four tenths for any longer one.
Rating rating_of_loop(std::size_t length) {
  if (length == 4) return rating_of("unique rectangle");
  constexpr Rating kSixCells = rating_of("unique loop");
  if (length == 6) return kSixCells;
  return kSixCells.plus(length == 8 ? 1 : 4);
}

class LoopFinder {
 public:
  LoopFinder(const Position& position, DigitSet pair, Cells usable, Findings& findings)
      : position_(&position), pair_(pair), usable_(usable), findings_(&findings) {}

  void add(Loop loop, Cell cell, std::size_t side) {
    const auto [row, column, box] = units_of(cell);
    const std::uint32_t units = 1U << row | 1U << column | 1U << box;
    if ((loop.units[side] & units) != 0) return;
    loop.units[side] |= units;
    loop.cells |= Cells::of(cell);
    if (position_->candidates(cell) != pair_) loop.guarded |= Cells::of(cell);
    loop.guardians |= without(position_->candidates(cell), pair_);
    // Nothing follows from more than two guarded cells, unless they have the same one guardian.
    if (loop.guarded.rest().rest().any() && !is_single(loop.guardians)) return;

    const std::uint32_t unbalanced = loop.units[0] ^ loop.units[1];
    if (unbalanced == 0) return report(loop);
    if (loop.cells.size() == kLongestLoop) return;
    const Unit unit = *Bits(unbalanced);
    for (const Cell next : (usable_ & kInUnit[unit]) - loop.cells) {
      add(loop, next, loop.units[0] >> unit & 1);
    }
  }

 private:
  void report(const Loop& loop) {
    DeadlyPattern pattern{.cells = loop.cells,
                          .pair = pair_,
                          .guarded = loop.guarded,
                          .rating = rating_of_loop(loop.cells.size())};
    for (const Cell cell : loop.guarded) {
      pattern.guardians[cell] = without(position_->candidates(cell), pair_);
    }
    deduce_from(pattern, *position_, *findings_);
  }

  const Position* position_;
  DigitSet pair_;
  Cells usable_;
  Findings* findings_;
};

}  // namespace

void unique_loop(const Position& position, Findings& findings) {
  if (!position.allows_swaps()) return;
  // Each loop is found from the first of its cells that has no guardian.
  Cells started;
  for (const Cell start : position.cells_with(2)) {
    const DigitSet pair = position.candidates(start);
    Cells usable = position.open() - started;
    for (const DigitIndex digit : Bits(pair)) usable &= position.cells_for(digit);
    LoopFinder(position, pair, usable, findings).add({}, start, 0);
    started |= Cells::of(start);
  }
}

}  // namespace sudoku::logic
