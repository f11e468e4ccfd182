// Pruning, for all digits and all lanes at once, with no branch. Placements give row and column
// pruning and both kinds of locked candidates for nothing, so the work is all within boxes.
#pragma once

#include "engine/lanes/box.hpp"

namespace sudoku::engine {

/// Every sweep finds hidden singles. The further rules cost more, so a sweep has one at most.
enum class Rule : std::uint8_t {
  kNone,
  /// A cell with one candidate takes it from the rest of the box.
  kNakedSingles,
  /// A triad that must hold three digits holds no others.
  kFullTriads,
};

/// The rule of naked singles also notices when two digits need the same cell, and returns them.
template <class Isa, Rule Applied>
SUDOKU_INLINE Vec<Isa> prune_box(LaneNode<Isa>& node, Box box, auto marks) {
  BoxTriads<Isa> possible = possible_digits<Isa>(node, box);
  const BoxTriads<Isa> required = unrivalled<Isa>(possible, possible);
  if constexpr (Applied == Rule::kFullTriads) {
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < 3; ++i) {
      possible.rows[i] = Isa::subset_if_three(required.rows[i], possible.rows[i]);
      possible.columns[i] = Isa::subset_if_three(required.columns[i], possible.columns[i]);
    }
  }

  BoxTriads<Isa> open{};
  BoxTriads<Isa> solved{};
  SUDOKU_UNROLL
  for (std::size_t place = 0; place < kSide; ++place) {
    // A digit that both triads require is a hidden single, and displaces the other candidates.
    const Vec<Isa> cell =
        marks.allowed(Isa::subset_if_any(required.at(place), possible.at(place)), box, place);
    open.add(place, cell);
    if constexpr (Applied == Rule::kNakedSingles) solved.add(place, Isa::if_single(cell));
  }

  if constexpr (Applied == Rule::kNakedSingles) {
    restrict_to<Isa>(unrivalled<Isa>(open, solved), node, box);
    return in_any<Isa>(required.rows) & in_any<Isa>(required.columns) & ~in_any<Isa>(solved.rows);
  } else {
    restrict_to<Isa>(open, node, box);
    return Vec<Isa>{};
  }
}

/// Prunes each box once. Each sees what the earlier ones have left of its two bands.
template <class Isa, Rule Applied>
[[gnu::noinline]] Vec<Isa> sweep(LaneNode<Isa>& node, auto marks) {
  Vec<Isa> clashing{};
  SUDOKU_FOR_EACH_BOX (box) clashing |= prune_box<Isa, Applied>(node, box, marks);
  return clashing;
}

}  // namespace sudoku::engine
