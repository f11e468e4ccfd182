#pragma once

#include <deque>

#include "cli/facts/duplicates.hpp"

namespace sudoku::cli {

struct Requirement;

/// What is known about the records of one batch. Each thing is computed when it is first asked
/// for, and searches are made for the whole batch at once, to fill the engine's lanes.
class Facts {
 public:
  Facts(const Job& job, Twins& twins);
  /// Call it last: `twins` must see every puzzle, whether or not anyone has asked for its twin.
  void finish();

  const Job& job() const { return *job_; }

  /// The first requirement that the record fails, if any. Ask for the records in order.
  const std::optional<Failure>& verdict(const Record& record);
  /// Counting from 1, over all inputs.
  std::uint64_t index(const Record& record);

  // The rest are for puzzles only.

  /// Up to two solutions.
  const engine::Outcome& outcome(const Record& record) { return outcomes()[record]; }
  /// Whether it has one solution, or several where that is allowed.
  bool is_sound(const Record& record) {
    const std::uint64_t count = outcome(record).count;
    return count == 1 || (count > 1 && job_->settings.allow_multiple);
  }
  output::Number count(const Record& record);
  /// The givens that could each go. For a sound puzzle.
  const Cells& spare(const Record& record);
  /// Nothing unless it has exactly one solution. The rating is as exact as the run needs.
  const std::optional<logic::Rating>& rating(const Record& record);
  const std::optional<logic::Opening>& opening(const Record& record);
  /// For a puzzle of givens.
  const Grid& canon(const Record& record);
  /// The place of an earlier or an excluded puzzle that is equivalent. Empty if there is none.
  std::string_view twin(const Record& record);

  /// Keeps text for as long as the facts live.
  std::string_view hold(std::string text) { return texts_.emplace_back(std::move(text)); }
  output::Counts hold(std::vector<output::Counted> counts) {
    return {counts_held_.emplace_back(std::move(counts))};
  }

 private:
  /// By position in the batch. It takes no memory until it is used.
  template <class Known>
  class Column {
   public:
    std::optional<Known>& of(const Job& job, const Record& record) {
      if (cells_.empty()) cells_.resize(job.batch.records.size());
      return cells_[job.position_of(record)];
    }

   private:
    std::vector<std::optional<Known>> cells_;
  };

  const LazyOutcomes& outcomes() {
    if (!outcomes_) outcomes_.emplace(job_->batch, goal_, job_->solver, job_->room);
    return *outcomes_;
  }
  void judge_together(std::span<const Record> records);
  void find_spare_from(const Record& first);
  void look_up_more_twins();

  const Job* job_;
  Twins* twins_;
  engine::Goal goal_;
  std::optional<LazyOutcomes> outcomes_;
  engine::Outcomes room_for_counts_;
  std::optional<LazyOutcomes> counts_;
  Column<Cells> spare_;
  Column<std::optional<logic::Rating>> ratings_;
  std::optional<logic::Question> question_;
  Column<std::optional<logic::Opening>> openings_;
  Column<Grid> canons_;
  equivalence::Minlex minlex_;
  /// Of the records that have been looked up so far.
  std::vector<std::string> twin_places_;
  std::vector<std::uint64_t> indices_;
  std::vector<std::optional<Failure>> verdicts_;
  /// During `judge_together`, nothing is computed ahead for a record that has failed.
  bool is_judging_ = false;
  /// Positions in the batch. Some requirements are tested together, and the later ones one by one.
  std::size_t judged_together_up_to_ = 0;
  std::size_t judged_up_to_ = 0;
  std::vector<const Requirement*> later_requirements_;
  std::deque<std::string> texts_;
  std::deque<std::vector<output::Counted>> counts_held_;
};

/// The limit of `count`, unless one is given.
inline constexpr std::uint64_t kDefaultLimit = 1'000'000;

/// Runs a command that asks for facts. Returns the totals.
Tally examine_inputs(const Settings& settings, Plan plan,
                     const std::function<void(Facts&)>& answer);

}  // namespace sudoku::cli
