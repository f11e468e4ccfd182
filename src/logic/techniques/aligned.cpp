// Aligned exclusion lists the combinations of digits that two or three cells can take. A
// combination is ruled out if it repeats a digit among peers, or if it leaves no digit for an
// excluder, which is a cell that sees them all. A candidate that is in none of the remaining
// combinations is removed.
#include "logic/model/findings.hpp"

namespace sudoku::logic {
namespace {

template <std::size_t Size>
class Alignment {
 public:
  Alignment(const Position& position, std::array<Cell, Size> cells, Cells excluders)
      : position_(&position), cells_(cells), excluders_(excluders) {}

  void report(Findings& findings) {
    combine<0>(0);
    Effect effect;
    Cells all;
    bool has_effect = false;
    for (std::size_t i = 0; i < Size; ++i) {
      all |= Cells::of(cells_[i]);
      for (const DigitIndex digit : Bits(without(position_->candidates(cells_[i]), allowed_[i]))) {
        effect.removed[digit] |= Cells::of(cells_[i]);
        has_effect = true;
      }
    }
    if (!has_effect) return;
    findings.add(effect, [&] {
      AlignedCells aligned{.cells = all};
      for (const Cell cell : excluders_)
        aligned.excluders.push_back({cell, position_->candidates(cell)});
      return Argument{std::move(aligned), candidates_in(all | excluders_)};
    });
  }

 private:
  /// Tries each digit for the cell `Next`, and notes in `allowed_` the digits of each combination
  /// that is possible. `taken` has the digits chosen for the cells before it.
  template <std::size_t Next>
  void combine(DigitSet taken) {
    DigitSet free = position_->candidates(cells_[Next]);
    for (std::size_t i = 0; i < Next; ++i) {
      if (kSeenBy[cells_[Next]].has(cells_[i])) free = without(free, chosen_[i]);
    }
    if constexpr (Next + 1 < Size) {
      for (const DigitIndex digit : Bits(free))
        combine<Next + 1>(taken | (chosen_[Next] = bit(digit)));
    } else {
      for (const Cell excluder : excluders_) {
        const DigitSet left = without(position_->candidates(excluder), taken);
        if (size_of(left) <= 1) free = without(free, left == 0 ? kAllDigits : left);
      }
      allowed_[Next] |= free;
      for (std::size_t i = 0; i < Next && free != 0; ++i) allowed_[i] |= chosen_[i];
    }
  }

  const Position* position_;
  std::array<Cell, Size> cells_;
  Cells excluders_;
  std::array<DigitSet, Size> chosen_{};
  std::array<DigitSet, Size> allowed_{};
};

/// Returns the cells among `small` whose candidates are all among `digits`.
Cells within(const Position& position, Cells small, DigitSet digits) {
  for (const DigitIndex digit : Bits(without(kAllDigits, digits)))
    small -= position.cells_for(digit);
  return small;
}

bool has_several(Cells cells) { return cells.rest().any(); }

/// Returns the cells that see at least two of `some`.
Cells seeing_two(Cells some) {
  Cells once;
  Cells twice;
  for (const Cell cell : some) {
    twice |= once & kSeenBy[cell];
    once |= kSeenBy[cell];
  }
  return twice;
}

/// Returns the cells that would have no candidate left if `cell` were `digit`. That digit leaves
/// the cell's peers. The peers among `pairs` then take their other digit, which leaves their own
/// peers.
Cells emptied_by(const Position& position, Cell cell, DigitIndex digit, Cells pairs) {
  CandidateSet barred{};
  barred[digit] = kSeenBy[cell];
  for (const Cell pair : pairs& kSeenBy[cell])
    barred[*Bits(without(position.candidates(pair), bit(digit)))] |= kSeenBy[pair];
  Cells emptied = position.open() - Cells::of(cell);
  for (DigitIndex each = 0; each < kSide; ++each)
    emptied -= position.cells_for(each) - barred[each];
  return emptied;
}

}  // namespace

void aligned_pair(const Position& position, Findings& findings) {
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    // Two excluders must have the digit. With only one, the pattern would be a naked pair.
    const Cells pairs = position.cells_with(2) & position.cells_for(digit);
    for (const Cell first : position.cells_for(digit) & seeing_two(pairs)) {
      for (const Cell second : emptied_by(position, first, digit, pairs)) {
        const Cells excluders = position.cells_with(2) & kSeenBy[first] & kSeenBy[second];
        if (!has_several(excluders)) continue;
        Alignment<2>(position, {first, second}, excluders).report(findings);
      }
    }
  }
}

void aligned_triplet(const Position& position, Findings& findings) {
  const Cells small = position.cells_with(2) | position.cells_with(3);
  for (Cells rest = position.open(); rest.any(); ++rest) {
    const Cell first = rest.first();
    for (Cells seconds = rest.rest() & seeing_two(small & kSeenBy[first]); seconds.any();
         ++seconds) {
      const Cell second = seconds.first();
      const Cells near = small & kSeenBy[first] & kSeenBy[second];
      for (const Cell third : seconds.rest() & seeing_two(near)) {
        const Cells all = Cells::of(first) | Cells::of(second) | Cells::of(third);
        const Cells linked = all & (kSeenBy[first] | kSeenBy[second] | kSeenBy[third]);
        const DigitSet digits =
            position.candidates(first) | position.candidates(second) | position.candidates(third);
        const Cells excluders = within(position, near & kSeenBy[third], digits);
        if (!(linked & small).any() || !has_several(excluders)) continue;
        Alignment<3>(position, {first, second, third}, excluders).report(findings);
      }
    }
  }
}

}  // namespace sudoku::logic
