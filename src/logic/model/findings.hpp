#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "logic/model/position.hpp"

namespace sudoku::logic {

/// On Sudoku Explainer's scale, in tenths.
using Score = unsigned;

/// Its score for a puzzle that no technique can finish.
inline constexpr Score kStuck = 200;

struct Rating {
  Score score = 0;
  std::string_view technique = "none";
  /// If not, the search stopped early. The true score is at least this, and no technique is known.
  bool is_exact = true;
};

struct Effect {
  CandidateSet placed{};
  CandidateSet removed{};

  static Effect placing(Cell cell, DigitIndex digit);
  static Effect removing(Cells cells, DigitSet digits);
};

void apply(const Effect& effect, Position& position);

/// Why a step's effect follows.
struct Reason {
  std::string clause;
  /// The step relies on what is gone of these candidates, and on nothing else that is.
  CandidateSet premise;
};
/// The same digits in each of some cells.
CandidateSet candidates_in(Cells cells, DigitSet digits = kAllDigits);

struct Proof;
struct Step {
  Rating rating;
  Effect effect;
  Reason reason;
  /// For a chain.
  std::shared_ptr<const Proof> proof;
};

/// Collects the easiest steps that a technique finds in a position. All of them are applied at
/// once, so the order in which they were found cannot bear on a rating.
class Findings {
 public:
  Findings(const Position& position, bool keeps_steps)
      : position_(&position), keeps_steps_(keeps_steps) {}

  /// Ignores a step that changes nothing. `reason` is called only if the steps are kept.
  template <class Reason>
  void add(Rating rating, Effect effect, const Reason& reason) {
    if (merge(rating, effect) && keeps_steps_) steps_.push_back({rating, effect, reason()});
  }

  /// For chains, which are collected by a `ChainFindings`.
  void set(Rating rating, const Effect& effect, std::vector<Step> steps) {
    rating_ = rating;
    effect_ = effect;
    steps_ = std::move(steps);
  }

  bool any() const { return rating_.score != 0; }
  /// Whether a step with this score would count.
  bool wants(Score score) const { return !any() || score <= rating_.score; }
  Rating rating() const { return rating_; }
  const Effect& effect() const { return effect_; }
  const std::vector<Step>& steps() const { return steps_; }

 private:
  bool merge(Rating rating, Effect& effect);

  const Position* position_;
  bool keeps_steps_;
  Rating rating_;
  Effect effect_;
  std::vector<Step> steps_;
};

}  // namespace sudoku::logic
