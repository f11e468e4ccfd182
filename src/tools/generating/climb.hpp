// Finds puzzles that are too rare to come by at random, by hill climbing. A climb starts from
// random drafts, and always goes on from the best that it has not used yet. If it stalls, the next
// climb starts afresh.
#pragma once

#include <map>
#include <tuple>
#include <unordered_set>

#include "equivalence/minlex.hpp"
#include "tools/generating/appraisal.hpp"

namespace sudoku::tools {

/// Climbs in rounds. A round moves on from several drafts at once, on all idle cores, and joins the
/// results in a fixed order. So the puzzles depend only on the recipe and its seed.
class Climber {
 public:
  /// Every solution is remembered, so that none comes twice. This many take about 170 MB.
  static constexpr std::size_t kMostPuzzles = 4'000'000;

  /// The arguments must outlive the climber, and the recipe must have no obstacle.
  Climber(const Recipe& recipe, engine::Solver& solver);

  /// Takes a round, and returns the puzzles that it has found, which are often none. Each is
  /// shuffled, and its solution is equivalent to that of no earlier one.
  std::vector<SolvedPuzzle> take_round();
  /// Returns whether the climber has worked for too long since its last puzzle.
  bool has_given_up() const { return work_since_puzzle_ > patience_; }
  bool is_full() const { return solutions_.size() >= kMostPuzzles; }

  /// Returns the draft of the current climb that has come closest to the recipe, or null.
  const AppraisedDraft* closest() const { return closest_ ? &*closest_ : nullptr; }

 private:
  /// A hash of the minlex form. If two forms have the same, the second puzzle is merely skipped.
  using Fingerprint = std::uint64_t;
  struct Entry : AppraisedDraft {
    Fingerprint fingerprint;
    /// This is worked out only for a draft that fits.
    Fingerprint fingerprint_of_solution = 0;
  };
  /// What has come of moving on from one draft.
  struct Offspring {
    std::vector<Entry> entries;
    Work work = 0;
  };

  void start_afresh();
  bool has_stalled() const;
  /// This may run on any thread. It leaves out the drafts that the climb has seen.
  Offspring appraise_all(const Drafts& drafts, const Appraisal* parent,
                         const engine::Solver& solver) const;
  void take_in(const Offspring& offspring);
  void add_unused(const Entry& entry);
  void note(const Entry& entry);
  void add_work(Work work);
  SolvedPuzzle shuffled(const SolvedPuzzle& found);

  const Recipe* recipe_;
  engine::Solver* solver_;
  Appraiser appraiser_;
  Random random_;
  /// The solutions of the puzzles that have been returned.
  std::unordered_set<Fingerprint> solutions_;
  std::vector<SolvedPuzzle> found_in_round_;
  Work work_since_puzzle_ = 0;
  /// The climber gives up after this much work without a new puzzle. It grows as climbs come
  /// closer.
  Work patience_ = Appraiser::kLeastPatience;

  // The members below are about the current climb.
  /// The drafts that have not been used, by their cost, by whether their solution is used up, and
  /// then by a random number.
  std::multimap<std::tuple<std::uint64_t, bool, std::uint64_t>, Entry> unused_;
  std::unordered_set<Fingerprint> seen_;
  std::optional<AppraisedDraft> closest_;
  std::size_t rounds_ = 0;
  Work work_since_progress_ = 0;
  Work work_of_climb_ = 0;
  /// This is set if the climb is to end with the one puzzle that it has found.
  bool must_restart_ = false;
};

}  // namespace sudoku::tools
