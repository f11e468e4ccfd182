#pragma once

#include "cli/run/job.hpp"
#include "equivalence/minlex.hpp"
#include "logic/profile.hpp"

namespace sudoku::cli {

/// How far the cache must go in working things out. It is the same for the whole run.
struct Thoroughness {
  engine::Goal goal = tools::kProveUnique;
  logic::Precision precision;
  logic::Profile::Extent extent = logic::Profile::Extent::kOpening;
  /// If the run needs a whole profile anyway, that gives the rating at no cost.
  bool takes_rating_from_profile = false;
};

/// Works out what is asked about the records of one batch, each thing at most once and only on
/// demand. It makes no judgement, and its functions can be called in any order. All but `index` are
/// for records that are puzzles. The references that they return are valid as long as the cache.
class FactCache {
 public:
  using RecordFilter = std::function<bool(const Record&)>;

  FactCache(const Job& job, const Thoroughness& thoroughness)
      : job_(&job), thoroughness_(thoroughness) {}

  /// Returns the record's number among those of all inputs, counting from 1.
  std::uint64_t index(const Record& record);

  /// The first call searches all puzzles of the batch side by side, to fill the engine's lanes.
  const LazyOutcomes& outcomes() {
    if (!outcomes_)
      outcomes_.emplace(job_->batch, thoroughness_.goal, job_->solver, job_->room.outcomes);
    return *outcomes_;
  }
  /// Returns whether the puzzle has no solution, one or several, and up to two of the solutions.
  const engine::Outcome& outcome(const Record& record) { return outcomes()[record]; }
  /// Returns the number of solutions, up to `--limit`.
  output::Number count(const Record& record);

  /// Returns the givens that the others imply. The puzzle must have a solution. To fill the lanes,
  /// the later puzzles of the batch for which `will_be_asked` is true are worked on at the same
  /// time.
  Cells spare(const Record& record, const RecordFilter& will_be_asked);

  /// These two return nothing unless the puzzle has exactly one solution. The rating is only as
  /// precise as the run needs: if it is not exact, its score is a lower bound.
  std::optional<logic::Rating> rating(const Record& record);
  const logic::Profile* profile(const Record& record);

  /// Returns the minlex form. The puzzle must have no pencil marks.
  const Grid& canon(const Record& record);

 private:
  /// Holds one thing for each record of the batch. It takes no memory until it is used.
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

  const Job* job_;
  Thoroughness thoroughness_;
  std::vector<std::uint64_t> indices_;
  std::optional<LazyOutcomes> outcomes_;
  engine::Outcomes room_for_counts_;
  std::optional<LazyOutcomes> counts_;
  Column<Cells> spare_;
  Column<logic::Rating> ratings_;
  Column<logic::Profile> profiles_;
  Column<Grid> canons_;
  equivalence::Minlex minlex_;
};

}  // namespace sudoku::cli
