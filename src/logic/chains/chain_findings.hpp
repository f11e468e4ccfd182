#pragma once

#include "logic/model/step.hpp"

namespace sudoku::logic {

/// Collects what the chains of one technique prove in a position, and makes a round of it.
///
/// Only a puzzle's hardest step counts for its rating. So the round takes every chain that is no
/// harder than the puzzle has been already. If there is none, it takes all the easiest chains.
class ChainFindings {
 public:
  /// `reached` is the score of the puzzle's hardest round so far.
  ChainFindings(const Technique& technique, unsigned tier, Score reached, bool keeps_proofs)
      : technique_(&technique), tier_(tier), reached_(reached), keeps_proofs_(keeps_proofs) {}

  unsigned tier() const { return tier_; }
  /// Returns the rating of the shortest proofs that the technique has in this tier.
  Rating base() const { return {technique_->score + kScorePerTier * tier_, technique_}; }
  Score reached() const { return reached_; }
  bool keeps_proofs() const { return keeps_proofs_; }
  bool any() const { return !conclusions_.empty(); }

  /// Returns the size of the largest proof that the round would still take, or 0 if it would take
  /// none. `base` is the rating of the shortest proofs of that kind.
  std::size_t most_size(Rating base) const;
  /// Returns whether another proof about the candidate could change the round.
  bool is_open(Candidate candidate) const {
    return keeps_proofs_ || slots_[candidate] == 0 ||
           conclusions_[slots_[candidate] - 1U].rating.score > reached_;
  }

  /// Reports a proof of `size` statements. `prove` returns the `Proof`, and is called only if the
  /// proofs are kept.
  template <class Prove>
  void offer(Statement statement, Rating base, std::size_t size, const Prove& prove) {
    Conclusion* kept = keep({statement, base.plus(surcharge_for(size)), size});
    if (kept != nullptr && keeps_proofs_) kept->proof = std::make_shared<Proof>(prove());
  }

  /// Returns the round. Something must have been found.
  Round take_round();

 private:
  /// A statement, with the best proof of it so far.
  struct Conclusion {
    Statement statement;
    Rating rating;
    std::size_t size;
    SharedProof proof;

    /// Of two conclusions, the one with the lower rank is the easier.
    auto rank() const { return std::tuple(rating.score, size, rating.technique->name); }
  };

  /// Returns what a proof's size adds to its score. As in Sudoku Explainer, that is a tenth for
  /// each of the sizes 6, 8, 10, 14, 18, 26, 34, 50 and so on that it exceeds.
  static Score surcharge_for(std::size_t size);
  /// Returns the highest score that the round takes.
  Score ceiling() const { return std::max(reached_, easiest_); }
  /// Stores the conclusion and returns it, or returns null if it is no improvement.
  Conclusion* keep(const Conclusion& conclusion);
  std::vector<Step> steps() const;

  const Technique* technique_;
  unsigned tier_;
  Score reached_;
  bool keeps_proofs_;
  Score easiest_ = kStuck;
  std::vector<Conclusion> conclusions_;
  /// For each candidate, this is the position of its conclusion counted from 1, or 0 if it has
  /// none.
  std::array<std::uint16_t, kCandidates> slots_{};
};

}  // namespace sudoku::logic
