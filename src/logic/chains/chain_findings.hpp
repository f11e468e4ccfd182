#pragma once

#include "logic/model/findings.hpp"
#include "logic/model/proof.hpp"

namespace sudoku::logic {

/// A kind of chain, and the score of its shortest proofs.
using Scale = Rating;

/// A tenth more beyond 6, 8, 10, 14, 18, 26, 34, 50 ... statements, as in Sudoku Explainer.
Score surcharge_for(std::size_t size);

/// Collects what the chains of one kind prove in a position. Only the hardest step counts, so it
/// takes all that are no harder than the puzzle has been already, or else all of the easiest.
class ChainFindings {
 public:
  ChainFindings(Score reached, bool keeps_proofs)
      : reached_(reached), keeps_proofs_(keeps_proofs) {}

  bool any() const { return !hints_.empty(); }
  bool keeps_proofs() const { return keeps_proofs_; }
  Score reached() const { return reached_; }
  /// The largest proof that would count, or 0 if none would.
  std::size_t most_size(Scale scale) const;
  /// Whether another proof about the candidate could change anything.
  bool is_open(Candidate candidate) const {
    return keeps_proofs_ || slots_[candidate] == 0 ||
           hints_[slots_[candidate] - 1U].rating.score > reached_;
  }

  /// `prove` is called only if the proofs are kept.
  template <class Prove>
  void offer(Statement conclusion, Scale scale, std::size_t size, const Prove& prove) {
    Hint* hint = take({conclusion, {scale.score + surcharge_for(size), scale.technique}, size});
    if (hint != nullptr && keeps_proofs_) hint->proof = std::make_shared<Proof>(prove());
  }

  void hand_in(Findings& findings);

 private:
  struct Hint {
    Statement conclusion;
    Rating rating;
    std::size_t size;
    std::shared_ptr<const Proof> proof;

    auto rank() const { return std::tuple(rating.score, size, rating.technique); }
  };

  Score ceiling() const { return std::max(reached_, best_); }
  /// Null if it is no better than what there is.
  Hint* take(const Hint& hint);
  std::vector<Step> steps() const;

  Score reached_;
  Score best_ = kStuck;
  bool keeps_proofs_;
  std::vector<Hint> hints_;
  /// For each candidate, the position of its hint, counted from 1.
  std::array<std::uint16_t, kCandidates> slots_{};
};

}  // namespace sudoku::logic
