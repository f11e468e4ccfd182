// Tells a climb how far a draft is from meeting the recipe.
#pragma once

#include "tools/generating/moves.hpp"

namespace sudoku::tools {

struct Appraisal {
  /// The climb goes on from the draft with the least cost. Missing the wanted score by 0.1
  /// costs 10.
  std::uint64_t cost = 0;
  /// Whether the draft is known to meet the recipe.
  bool fits = false;
  /// The draft's rating, if it has been worked out.
  std::optional<logic::Rating> rating;
  /// If high scores are wanted, this is a quick guess at the score, in hundredths.
  std::optional<int> guessed_score;
  /// The work that the appraisal took.
  Work work = 0;

  /// Returns whether the cost rests on the guessed score alone.
  bool is_guess() const { return guessed_score && !rating; }
};

struct AppraisedDraft {
  Draft draft;
  Appraisal appraisal;
};

/// A rating of a very hard puzzle takes milliseconds, which is too long to spend on every draft. So
/// if high scores are wanted, a new draft's score is only guessed, by
/// `logic::resistance_to_trials`. It is rated when the climb picks it, and the error of its guess
/// then corrects the guesses for the drafts that come from it.
class Appraiser {
 public:
  /// A climb gives up after this much work if its best score is still far from the wanted scores.
  static constexpr Work kLeastPatience = 3 * kSecondOfWork;

  /// The recipe must outlive the appraiser.
  explicit Appraiser(const Recipe& recipe);

  /// `parent` is the appraisal of the draft that this one has come from, or null.
  Appraisal appraise(const Draft& draft, const Appraisal* parent, const Heartbeat& heartbeat) const;
  /// Returns the appraisal with the draft's true rating, and the cost that follows from it.
  Appraisal rated(const Draft& draft, Appraisal appraisal, const Heartbeat& heartbeat) const;

  /// Returns how much work without a new puzzle is justified, once a climb has come this close.
  Work patience_after(const AppraisedDraft& closest) const;

 private:
  std::uint64_t cost_of_several_solutions(const Draft& draft, const Appraisal* parent) const;
  std::uint64_t cost_of(const Draft& draft, int hundredths) const;
  std::uint64_t distance_to_aims(int hundredths) const;

  const Recipe* recipe_;
  ClueRange clues_;
  bool wants_high_scores_;
  logic::Precision precision_;
  /// The scores that the climb aims at, in hundredths.
  std::vector<int> aims_;
};

}  // namespace sudoku::tools
