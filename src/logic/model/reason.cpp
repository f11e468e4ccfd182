#include "logic/model/reason.hpp"

namespace sudoku::logic {
namespace {

struct CellsOfReason {
  Cells operator()(const LastCell& last) const { return kInUnit[last.unit]; }
  Cells operator()(const HiddenSingle& single) const { return kInUnit[single.unit]; }
  Cells operator()(const NakedSingle& single) const { return Cells::of(single.cell); }
  Cells operator()(const LockedDigit& lock) const {
    return kInUnit[lock.base] & kInUnit[lock.cover];
  }
  Cells operator()(const NakedSubset& subset) const { return subset.cells; }
  Cells operator()(const HiddenSubset& subset) const { return subset.cells; }
  Cells operator()(const Fish& fish) const { return fish.base.cells() & fish.cover.cells(); }
  Cells operator()(const Wing& wing) const { return Cells::of(wing.pivot.cell) | wing.holders; }
  Cells operator()(const Uniqueness& pattern) const {
    const auto* subset = std::get_if<Uniqueness::Subset>(&pattern.deduction);
    return pattern.cells | (subset != nullptr ? subset->partners : Cells());
  }
  Cells operator()(const AlignedCells& aligned) const {
    Cells cells = aligned.cells;
    for (const MarkedCell& excluder : aligned.excluders) cells |= Cells::of(excluder.cell);
    return cells;
  }
  Cells operator()(const SharedProof& proof) const {
    Cells cells;
    for (const Chain& chain : proof->branches) {
      for (const Inference& inference : chain)
        cells |= Cells::of(cell_of(inference.statement.candidate));
    }
    return cells;
  }
  Cells operator()(const ExhaustiveSearch& /*search*/) const { return {}; }
};

}  // namespace

Cells cells_of(const Reason& reason) { return std::visit(CellsOfReason(), reason); }

}  // namespace sudoku::logic
