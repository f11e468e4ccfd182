#pragma once

#include "cli/run/job.hpp"
#include "equivalence/catalogue.hpp"

namespace sudoku::cli {

using equivalence::Signature;

/// Finds the puzzles that are equivalent to an earlier one, or to one in a file of `--exclude`.
/// One object serves all threads of a run.
class Twins {
 public:
  /// Reads the excluded files. Throws a `UsageError` if one cannot be read whole.
  explicit Twins(Run& run);

  bool are_wanted() const { return notes_inputs_ || !settings_->excluded_files.empty(); }
  /// If not, the signature is the puzzle's minlex form.
  bool needs_solution(const Record& record) const {
    return settings_->comparison == Comparison::kSolution ||
           record.kind == Record::Kind::kPencilMarks;
  }
  /// `solution` is null unless there is exactly one.
  Signature signature_of(const CandidateGrid& puzzle, const Grid* solution,
                         equivalence::Minlex& minlex) const;

  /// Whether the earlier chunks have been looked up.
  bool has_turn(const stream::Parcel& parcel) const {
    return turns_.serving() == parcel.chunk.index;
  }
  /// Waits for the parcel's turn, which ends with its last record. It takes the next `records` and
  /// a signature for each puzzle of them. For each record it adds the place of its twin, or "".
  void look_up(const stream::Parcel& parcel, std::span<const Record> records,
               std::span<const Signature> signatures, std::vector<std::string>& places);

 private:
  void read_excluded(Run& run);
  std::vector<Signature> signatures_of(const input::Batch& batch, engine::Solver& solver) const;
  /// For every record of a parcel, in order.
  equivalence::Sighting sighting_of(const stream::Parcel& parcel, const Record& record);
  std::string twin_of(const Signature& signature, equivalence::Sighting here);

  const Settings* settings_;
  bool notes_inputs_;
  stream::Turnstile turns_;
  /// These belong to whoever has the turn.
  std::vector<std::string> files_;
  std::uint32_t record_number_ = 0;
  equivalence::Catalogue excluded_;
  equivalence::Catalogue earlier_;
};

}  // namespace sudoku::cli
