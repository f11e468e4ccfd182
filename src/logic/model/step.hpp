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

/// Why a step holds.
struct Argument {
  Reason reason;
  /// The step relies on earlier steps only as far as they have removed some of these candidates. An
  /// explanation leaves out the removals that no later step relies on.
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

/// All the easiest steps that one technique finds in a position. They are applied at once, so the
/// order in which they were found cannot change a rating.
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
