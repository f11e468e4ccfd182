#pragma once

#include <map>

#include "input/plain_lines.hpp"
#include "input/read_options.hpp"

namespace sudoku::input {

/// Looks over the records of one input in order, for what no record shows by itself: a solution
/// that is missing, one that follows its puzzle, and a doubt that has been raised before.
class Ledger {
 public:
  explicit Ledger(const ReadOptions& options) : options_(&options) {}

  /// The lines come before the batch, and must have no full grid if solutions are linked.
  void review(const PlainLines& lines, Batch& batch);
  /// Returns whether a record has ended the input, so that the rest of it would be read in vain.
  bool has_ended() const { return has_ended_; }
  /// Follows the review of the last batch. Returns what was wrong with the input as a whole.
  std::optional<std::string> finish(Batch& batch);

 private:
  void take(Record& record, Batch& batch);
  void raise(Batch& batch);
  void note_lack(std::uint64_t line);
  void settle_last();
  bool is_new(const Fault& doubt);

  const ReadOptions* options_;
  FieldReport fields_;
  bool has_answers_ = false;
  bool has_ended_ = false;
  std::string refusal_;

  /// The last record's givens, if it is a puzzle in plain text whose solution may follow. They are
  /// copied only when their batch is done with.
  const Grid* last_ = nullptr;
  Grid copy_of_last_{};
  std::uint64_t last_line_ = 0;
  /// Whether any puzzle has had a solution, and the line of the first that had none.
  bool has_solutions_ = false;
  std::uint64_t first_lack_ = 0;
  bool has_doubted_lack_ = false;
  /// These are still to be put into the batch.
  std::vector<Fault> raised_;

  struct Repeats {
    std::uint64_t first_line;
    std::uint64_t last_line;
    std::uint64_t count = 0;
  };
  std::map<std::string, Repeats> doubts_;
  std::uint64_t last_doubted_line_ = 0;
};

}  // namespace sudoku::input
