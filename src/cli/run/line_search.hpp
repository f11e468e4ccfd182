#pragma once

#include "cli/run/job.hpp"

namespace sudoku::cli {

/// Searches the puzzles of plain lines. The engine reads them from the input's own text, and writes
/// their solutions as text too. Most puzzles then need no record and no answer of their own: a
/// command handles a whole run of them at once, and treats only the others in the general way.
class LineSearch {
 public:
  /// A solution takes this many characters, with its line end.
  static constexpr std::size_t kSolutionLine = kCells + 1;

  /// The first solutions are written to `text`, which needs a line for each puzzle. If it is null,
  /// they go to the job's own memory.
  LineSearch(const Job& job, const input::PlainLines& lines, engine::Goal goal,
             char* text = nullptr);

  std::span<const engine::Progress> progress() const { return {progress_, lines_->count}; }
  /// Returns whether the search has ended with just one solution.
  bool found_one(std::size_t index) const {
    return progress_[index].count == 1 && !progress_[index].is_unfinished;
  }
  bool found_one_for_all() const;
  /// Returns the number of solutions, up to the limit. It finishes the search if that is needed.
  std::uint64_t count_solutions(std::size_t index) const {
    return progress_[index].is_unfinished ? outcome(index, lines_->grid(index)).count
                                          : progress_[index].count;
  }

  /// Copies the solutions to the job's own memory, so that the constructor's `text` can be used
  /// again.
  void move_solutions_away();
  /// Returns the lines with the first solutions of the puzzles from `first` up to `end`.
  std::string_view solution_lines(std::size_t first, std::size_t end) const {
    return {text_ + first * kSolutionLine, (end - first) * kSolutionLine};
  }

  /// Goes through all the puzzles in order. For each run of puzzles for which `is_routine(index)`
  /// holds, it calls `write_run(first, end)` and counts them as `ok`. For every other puzzle it
  /// calls `treat_other(index)`, which must count it.
  template <class IsRoutine, class WriteRun, class TreatOther>
  void for_each_run(const IsRoutine& is_routine, const WriteRun& write_run,
                    const TreatOther& treat_other) const {
    const std::size_t count = lines_->count;
    for (std::size_t first = 0, end = 0; first < count; first = ++end) {
      while (end < count && is_routine(end)) ++end;
      if (end > first) {
        write_run(first, end);
        job_->answers.count(Status::kOk, end - first);
      }
      if (end < count) treat_other(end);
    }
  }

  /// Does what `for_each_run` does, but for each puzzle that is not routine it finishes the search
  /// and calls `respond(record, puzzle, outcome)`, which must give the answer.
  template <class IsRoutine, class WriteRun, class Respond>
  void answer(const IsRoutine& is_routine, const WriteRun& write_run,
              const Respond& respond) const {
    for_each_run(is_routine, write_run, [&](std::size_t index) {
      const Grid puzzle = lines_->grid(index);
      respond(lines_->record(index), puzzle, outcome(index, puzzle));
    });
  }

 private:
  engine::Outcome outcome(std::size_t index, const Grid& puzzle) const;

  const Job* job_;
  const input::PlainLines* lines_;
  engine::Goal goal_;
  char* text_;
  const engine::Progress* progress_;
};

}  // namespace sudoku::cli
