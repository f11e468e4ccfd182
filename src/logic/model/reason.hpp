// Why a step holds, as data. There is a struct for each kind of argument. `output/step_wording`
// puts them into sentences. A direct technique is one that places a digit, because its removals
// leave a hidden single at once.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "logic/model/proof.hpp"

namespace sudoku::logic {

/// The unit has one open cell.
struct LastCell {
  Unit unit;
};

/// The digit has one place in the unit.
struct HiddenSingle {
  Unit unit;
  DigitIndex digit;
};

/// The cell has one candidate.
struct NakedSingle {
  Cell cell;
};

/// In the unit `base`, the digit can only be where the unit `cover` crosses it.
struct LockedDigit {
  DigitIndex digit;
  Unit base;
  Unit cover;
  /// For a direct technique, this is the unit in which the digit is then a hidden single.
  std::optional<Unit> single_in;
};

/// Some cells of the unit have only as many digits between them as there are cells.
struct NakedSubset {
  Unit unit;
  Cells cells;
  DigitSet digits;
};

/// Some digits of the unit have only as many cells between them as there are digits.
struct HiddenSubset {
  Unit unit;
  Cells cells;
  DigitSet digits;
  /// For a direct technique, this is the digit that is then a hidden single in the unit.
  std::optional<DigitIndex> single;
};

/// Some rows, or some columns.
struct ParallelLines {
  /// This is the unit of row 1 or of column 1.
  Unit first;
  /// Bit 0 stands for the unit `first`, and bit 8 for the last line of its kind.
  DigitSet lines;

  constexpr Cells cells() const {
    Cells all;
    for (const std::size_t line : Bits(lines)) all |= kInUnit[first + line];
    return all;
  }
};

/// In the lines `base`, the digit can only be where as many lines `cover` cross them.
struct Fish {
  DigitIndex digit;
  ParallelLines base;
  ParallelLines cover;
};

/// A cell with the candidates that it had when the step was found.
struct MarkedCell {
  Cell cell;
  DigitSet digits;
};

/// Whichever candidate the pivot takes, one of the cells `holders` gets the digit.
struct Wing {
  MarkedCell pivot;
  Cells holders;
  DigitIndex digit;
};

/// The cells would allow a second solution if they lost their guardians, which are the candidates
/// that are not part of the pattern. So one guardian is true.
struct Uniqueness {
  /// All guardians are in one cell.
  struct OneCell {};
  /// All guardians are the same digit.
  struct OneDigit {
    DigitIndex digit;
  };
  /// The unit needs one of the pattern's digits in one of the two guarded cells.
  struct ConfinedDigit {
    Unit unit;
    DigitIndex digit;
  };
  /// The guardians act as one cell, which forms a naked subset with the partners.
  struct Subset {
    DigitSet digits;
    Cells partners;
  };
  using Deduction = std::variant<OneCell, OneDigit, ConfinedDigit, Subset>;

  Cells cells;
  /// These are the two digits of a rectangle or a loop. A bivalue universal grave has none.
  std::optional<DigitSet> pair;
  /// These are the cells that have guardians.
  Cells guarded;
  Deduction deduction;
};

/// An excluder is a cell with few candidates that sees all the `cells`. Those cells cannot take a
/// combination of digits that would leave an excluder with no candidate.
struct AlignedCells {
  Cells cells;
  std::vector<MarkedCell> excluders;
};

/// No technique makes headway, so the step fills in what the solver found.
struct ExhaustiveSearch {};

/// The reason for a chain's step is its proof.
using SharedProof = std::shared_ptr<const Proof>;

using Reason =
    std::variant<LastCell, HiddenSingle, NakedSingle, LockedDigit, NakedSubset, HiddenSubset, Fish,
                 Wing, Uniqueness, AlignedCells, SharedProof, ExhaustiveSearch>;

/// Returns the cells that the argument is about, which are those that a picture would highlight.
Cells cells_of(const Reason& reason);

}  // namespace sudoku::logic
