#pragma once

#include "cli/run/run.hpp"
#include "input/batch.hpp"
#include "output/grids.hpp"

namespace sudoku::cli {

using input::Record;
using output::Answer;

/// Hands the answers of one chunk to the run's writer. It is the one place where records are
/// counted, so each must be given or withheld exactly once.
class Answers {
 public:
  /// `file` is empty for puzzles that were not read. `records_before` are those of that file.
  Answers(Run& run, std::uint64_t page, const input::Batch& batch, std::string_view file,
          std::uint64_t records_before = 0);
  /// Hands the page in.
  void close();

  const output::Style& style() const { return run_->style(); }
  Tally& tally() { return tally_; }
  /// The place of the record whose answer comes next.
  output::Place place_of(const Record& record) const {
    return {record.line, record.column, record.shares_line ? records_before_ + counted_ + 1 : 0};
  }

  void give(const Record& record, const Answer& answer) {
    write(record, answer);
    withhold(record, answer);
  }
  /// Does what `give` does, but faster, for the commonest answer.
  void give_solution(const Record& record, output::Puzzle puzzle, const Grid& solution) {
    write_solution(record, puzzle, solution);
    count_ok();
  }
  /// Counts the record and remarks on a failure, but writes no answer.
  void withhold(const Record& record, const Answer& answer) {
    if (answer.status != Status::kOk) remark_on_failure(record, answer);
    count(answer.status);
  }

  /// These are for a record with several answers. Only the first counts it.
  void count_ok() { count(Status::kOk); }
  void write(const Record& record, const Answer& answer) {
    writer_->write({place_of(record), record.came_as_rows, batch_->source(record)}, answer, *page_);
  }
  /// Writes the answer with `source` in place of the record's own text.
  void write_as(const Record& record, const input::Source& source, const Answer& answer) {
    writer_->write({place_of(record), record.came_as_rows, source}, answer, *page_);
  }
  void write_solution(const Record& record, output::Puzzle puzzle, const Grid& solution) {
    if (style().format == Format::kLine ||
        (style().format == Format::kAuto && !record.came_as_rows)) {
      return output::write_solution_line(solution, page_->start_line());
    }
    write(record, {.puzzle = puzzle, .solution = &solution});
  }

  /// Writes a header, a warning or other text of the batch that gets no answer.
  void pass_on(const Record& note);
  void warn(const output::Place& place, const std::string& text);
  void input_error(std::string_view reason);

  /// Keeps the page small while one record has many answers.
  void flush_if_long();
  /// Call it now and then in slow work. It lets the answers so far out, if it is their turn.
  void keep_up();
  /// Returns when all earlier pages are complete.
  void await_turn() { run_->output().await_turn(index_); }

 private:
  void count(Status status) {
    ++tally_[status];
    ++counted_;
  }
  void remark_on_failure(const Record& record, const Answer& answer);

  Run* run_;
  std::uint64_t index_;
  output::Page* page_;
  const input::Batch* batch_;
  std::string_view file_;
  std::unique_ptr<output::Writer> writer_;
  std::uint64_t records_before_;
  std::uint64_t counted_ = 0;
  Tally tally_;
  std::chrono::steady_clock::time_point kept_up_;
};

}  // namespace sudoku::cli
