// Cells that all have the same two candidates, two in each unit that has any: a deadly pattern.
#include "logic/model/techniques.hpp"
#include "logic/phrases.hpp"
#include "logic/techniques/deadly_pattern.hpp"

namespace sudoku::logic {
namespace {

constexpr std::size_t kLongestLoop = 14;

/// The cells take the two digits in turn. `units[side]` has a bit for each unit with such a cell.
struct Loop {
  Cells cells;
  std::array<std::uint32_t, 2> units{};
  Cells guarded;
  DigitSet guardians = 0;
};

Rating rating_of(std::size_t length) {
  if (length == 4) return {45, "unique rectangle"};
  return {length <= 8 ? static_cast<Score>(43 + length / 2) : 50, "unique loop"};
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
    DeadlyPattern pattern{
        .cells = loop.cells,
        .guarded = loop.guarded,
        .rating = rating_of(loop.cells.size()),
        .describe = [&] { return say("Only {} in {}", digit_list(pair_), cell_list(loop.cells)); }};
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
