// One step of a solution: what it changes, how hard it is, and why it holds.
#pragma once

#include "logic/model/reason.hpp"
#include "logic/model/techniques.hpp"

namespace sudoku::logic {

/// The digits that a step fills in, and the candidates that it removes.
struct Effect {
  CandidateSet placed{};
  CandidateSet removed{};

  static Effect placing(Cell cell, DigitIndex digit) {
    Effect effect;
    effect.placed[digit] = Cells::of(cell);
    return effect;
  }
  static Effect removing(Cells cells, DigitSet digits) {
    return {.removed = candidates_in(cells, digits)};
  }

  bool places_digit() const { return placed != CandidateSet{}; }
  void apply_to(Position& position) const {
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      for (const Cell cell : removed[digit]) position.remove(cell, digit);
      for (const Cell cell : placed[digit]) position.place(cell, digit);
    }
  }
};

/// Why a step holds, and what it needs from the steps before it.
struct Argument {
  /// This is the pattern or the proof that a reader is shown.
  Reason reason;
  /// These are the candidates whose absence the reason may rely on. An earlier step that removed
  /// none of them is not needed for this one, so an explanation can leave that step out.
  CandidateSet premise;
};

struct Step {
  Rating rating;
  Effect effect;
  Argument argument;

  /// Returns the proof if the step is a chain, and null otherwise.
  const Proof* proof() const {
    const auto* shared = std::get_if<SharedProof>(&argument.reason);
    return shared != nullptr ? shared->get() : nullptr;
  }
};

/// A round is the steps that one technique finds in one position. A round of patterns has only the
/// easiest of them. A round of chains also has those that are no harder than an earlier round. The
/// steps are applied at once, so the order in which they were found cannot change a rating.
struct Round {
  /// This is the rating of the easiest step. Its score is 0 if nothing was found.
  Rating rating;
  /// This is the effect of all the steps together.
  Effect effect;
  /// The single steps are listed only if the caller has asked for them.
  std::vector<Step> steps;

  bool any() const { return rating.score != 0; }
};

}  // namespace sudoku::logic
