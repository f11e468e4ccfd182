// Finds the puzzles of a run that repeat an earlier or an excluded one.
#pragma once

#include <deque>

#include "cli/facts/fact_cache.hpp"
#include "cli/run/job.hpp"
#include "equivalence/catalogue.hpp"
#include "equivalence/sieve.hpp"
#include "sudoku/making.hpp"

namespace sudoku::cli {

/// A puzzle on its way to the registry.
struct Specimen {
  /// The grid that is compared, which is the givens or the solution, and its invariant.
  Grid grid{};
  std::uint32_t invariant = 0;
  /// The signature proves two puzzles equivalent. It is costly, so a grid gets one only if an
  /// earlier grid had the same invariant. Pencil marks have no invariant, and so always get a
  /// signature.
  std::optional<equivalence::Signature> signature;
};

/// Where a puzzle stands that a later one repeats.
struct Original {
  const std::string* file;
  equivalence::Sighting sighting;

  /// Returns "FILE:LINE", with the record's number if it shares its line.
  std::string name() const;
};

/// Remembers the puzzles of a run and those in the files of `--exclude`. A puzzle that is
/// equivalent to one of them is a duplicate, and that one is its original. All threads share one
/// registry, and take turns at it in input order.
class DuplicateRegistry {
 public:
  /// Reads the excluded files, and throws a `UsageError` if one cannot be read whole.
  /// `reports_originals` says that a fact asks for the originals, even if no requirement does.
  DuplicateRegistry(Run& run, const Settings& settings, bool reports_originals);

  bool is_in_use() const { return notes_inputs_ || !settings_->excluded.empty(); }
  bool compares_solutions() const { return settings_->comparison == Comparison::kSolution; }
  /// `solution` is the puzzle's only solution. It is null if there are none or several, and may be
  /// if it is not needed.
  Specimen specimen_of(output::Puzzle puzzle, const Grid* solution,
                       equivalence::Minlex& minlex) const;

  /// Returns whether the earlier chunks have been looked up.
  bool has_turn(const stream::Parcel& parcel) const {
    return turns_.at_catalogues.serving() == parcel.chunk.index;
  }
  /// Looks up the parcel's next records, given the specimen of each that counts. For each record it
  /// appends its original, if it has one, to `originals`. It first waits for the parcel's turn, and
  /// ends the turn with the parcel's last record.
  void look_up(const stream::Parcel& parcel, std::span<std::optional<Specimen>> specimens,
               std::vector<std::optional<Original>>& originals) {
    look_up(parcel, specimens, originals, turns_);
  }
  /// Looks up a puzzle that the run has made and not read. Returns whether it is a duplicate. Any
  /// thread may call this function, but not in a run that calls `look_up`.
  bool repeats(const SolvedPuzzle& made, equivalence::Minlex& minlex);

 private:
  /// A parcel has two turns. Between them, the threads work out minlex forms side by side.
  struct Turns {
    stream::Turnstile at_sieve;
    stream::Turnstile at_catalogues;
  };

  void read_excluded(Run& run);
  std::vector<std::optional<Specimen>> specimens_of(const input::Batch& batch,
                                                    engine::Solver& solver) const;
  void look_up(const stream::Parcel& parcel, std::span<std::optional<Specimen>> specimens,
               std::vector<std::optional<Original>>& originals, Turns& turns);
  /// Returns a record's place. It counts the records, so it must see all of them in order.
  equivalence::Sighting sighting_of(const stream::Parcel& parcel, const Record& record);
  bool is_excluded(equivalence::Sighting sighting) const {
    return sighting.input < excluded_files_;
  }
  equivalence::Sieve::Finding sift(const Specimen& specimen, equivalence::Sighting here,
                                   equivalence::Sieve::Released& released);
  /// Returns the first sighting of an equivalent puzzle, and remembers this one if later ones may
  /// repeat it.
  std::optional<equivalence::Sighting> note(const equivalence::Signature& signature,
                                            equivalence::Sighting here);

  const Settings* settings_;
  bool notes_inputs_;
  /// The files of `--exclude` have the numbers below this one.
  std::uint32_t excluded_files_ = 0;
  Turns turns_;
  /// The mutex guards the names, which are in a deque so that an `Original` can point to one while
  /// others are added. In `repeats`, it also stands in for the turns.
  std::mutex mutex_;
  std::deque<std::string> files_;
  /// These belong to the thread that has the turn at the sieve.
  std::uint32_t record_number_ = 0;
  equivalence::Sieve sieve_;
  /// These belong to the thread that has the turn at the catalogues.
  equivalence::Catalogue excluded_;
  equivalence::Catalogue earlier_;
};

/// Finds the duplicates in one batch. Batches take turns at the registry in input order, and every
/// later batch waits until this one has shown the registry its last record.
class BatchDuplicates {
 public:
  BatchDuplicates(const Job& job, DuplicateRegistry& registry, FactCache& cache)
      : job_(&job), registry_(&registry), cache_(&cache) {}

  /// Looks up as many records as it can without making an answer wait for a slow puzzle. As a rule
  /// that is all of them. The registry never sees a puzzle for which `counts` is false.
  void start(std::function<bool(const Record&)> counts);

  /// Returns the earlier or excluded puzzle that is equivalent to the record's, if there is one.
  std::optional<Original> original_of(const Record& record);

  /// Looks up the records that nobody has asked about, and so ends the batch's turn. The later
  /// batches would wait for ever without it, so `Examiner` calls it for every batch.
  void look_up_rest();

 private:
  void look_up_more();
  Specimen specimen_of(const Record& record);

  const Job* job_;
  DuplicateRegistry* registry_;
  FactCache* cache_;
  std::function<bool(const Record&)> counts_;
  equivalence::Minlex minlex_;
  /// The result for each record that has been looked up so far.
  std::vector<std::optional<Original>> originals_;
};

}  // namespace sudoku::cli
