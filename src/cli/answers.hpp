#pragma once

#include "cli/run.hpp"
#include "input/batch.hpp"
#include "text/write/grids.hpp"
#include "text/write/json_object.hpp"

namespace sudoku::cli {

struct Failure {
  Status status;
  std::string reason;

  /// Of a record that could not be read.
  static Failure of(const input::Batch& batch, const input::Record& record) {
    return {Status::kInvalid, batch.reason(record)};
  }
};

/// A puzzle to write: givens, pencil marks, or neither for a record that could not be read.
struct PuzzleView {
  const Grid* givens = nullptr;
  const Candidates* marks = nullptr;

  static PuzzleView of(const input::Batch& batch, const input::Record& record);
  /// As a line. Empty if there is no puzzle.
  std::string text() const;
};

/// Writes the answers of one chunk, in the run's format, and counts them. Each method that takes a
/// record gives it one whole answer, unless it says otherwise.
class Answers {
 public:
  /// `file` is empty for puzzles that were not read.
  Answers(Run& run, std::uint64_t page, const input::Batch& batch, std::string_view file);
  Answers(const Answers&) = delete;
  Answers& operator=(const Answers&) = delete;
  ~Answers() = default;
  /// Hands the page in.
  void close();

  std::string_view file() const { return file_; }
  bool has_color() const { return run_->has_color(); }
  Tally& tally() { return tally_; }

  /// Does not count the record, which may have more solutions.
  void solution(const input::Record& record, const Grid& solution) {
    if (format_ != Format::kLine && (format_ != Format::kAuto || record.came_as_rows)) {
      return write_solution(record, solution);
    }
    char* line = start(false).extend(kCells + 1);
    write_digits_and_dots<false>(solution, line);
    line[kCells] = '\n';
  }
  /// Does not count the record. `solution` shows only in CSV and JSON.
  void puzzle(const input::Record& record, PuzzleView puzzle, const Grid* solution);
  /// The word in place of a grid, and the reason on standard error.
  void failure(const input::Record& record, const Failure& failure);
  /// The same for a command whose answers are never grids. In CSV the word is in the last column.
  void plain_failure(const input::Record& record, const Failure& failure);
  /// A `puzzle,solution,status` row, or its like in JSON. Does not count the record.
  void row(const input::Record& record, PuzzleView puzzle, const Grid* solution,
           std::string_view status, std::string_view reason = {});

  /// Starts an answer that the caller writes.
  text::Buffer& start(bool is_block) {
    text::Buffer& out = page_->answers;
    if (out.size() == 0) page_->starts_with_block = is_block;
    if (out.size() > 0 && (is_block || page_->ends_with_block)) out << '\n';
    page_->ends_with_block = is_block;
    return out;
  }
  /// The keys that every JSON answer starts with.
  text::JsonObject json_for(const input::Record& record, PuzzleView puzzle,
                            std::string_view status) const;
  /// "FILE:LINE[:COLUMN]", not yet safe to print.
  std::string place_of(const input::Record& record) const;
  /// On standard error, unless the run is quiet.
  void remark(const input::Record& record, std::string_view reason);
  void input_error(std::string_view reason);

  /// Keeps the page small while one record has many answers.
  void flush_if_long();
  /// Returns when all earlier pages are complete.
  void await_turn() { run_->output().await_turn(index_); }

 private:
  void write_solution(const input::Record& record, const Grid& solution);
  template <class Cells>
  void draw(const input::Record& record, const Cells& cells, const Grid& givens);
  Format layout_for(const input::Record& record) const;

  Run* run_;
  std::uint64_t index_;
  stream::Page* page_;
  const input::Batch* batch_;
  std::string_view file_;
  Format format_;
  Tally tally_;
};

}  // namespace sudoku::cli
