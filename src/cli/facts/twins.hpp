#pragma once

#include "cli/run/job.hpp"
#include "tools/catalogue.hpp"

namespace sudoku::cli {

using tools::Likeness;

/// Finds the puzzles that are equivalent to an earlier one, or to one in a file of `--exclude`.
/// One object serves all threads of a run.
class Twins {
 public:
  /// Reads the excluded files. Throws a `UsageError` if one cannot be read whole.
  explicit Twins(Run& run);

  bool are_wanted() const { return notes_inputs_ || !settings_->excluded_files.empty(); }
  /// If not, the likeness is the puzzle's minlex form.
  bool needs_solution(const Record& record) const {
    return settings_->comparison == Comparison::kSolution ||
           record.kind == Record::Kind::kPencilMarks;
  }
  /// `solution` is null unless there is exactly one.
  Likeness likeness_of(const Candidates& puzzle, const Grid* solution, tools::Minlex& minlex) const;

  /// Takes a likeness for each puzzle, and waits until the earlier chunks have been looked up.
  /// Returns the place of each record's twin, or an empty string.
  std::vector<std::string> look_up(const stream::Parcel& parcel,
                                   std::span<const Likeness> likenesses);

 private:
  void read_excluded(Run& run);
  std::vector<Likeness> likenesses_of(const input::Batch& batch, engine::Solver& solver) const;
  /// Calls `visit` with the position, the likeness and the sighting of each puzzle.
  template <class Visit>
  void for_each_puzzle(const stream::Parcel& parcel, std::span<const Likeness> likenesses,
                       const Visit& visit);

  const Settings* settings_;
  bool notes_inputs_;
  stream::Turnstile turns_;
  /// These belong to whoever has the turn.
  std::vector<std::string> files_;
  tools::Catalogue excluded_;
  tools::Catalogue earlier_;
};

}  // namespace sudoku::cli
