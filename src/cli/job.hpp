// The frame of every command that reads puzzles: it gets them a batch at a time.
#pragma once

#include "cli/answers.hpp"
#include "stream/chunker.hpp"

namespace sudoku::cli {

inline constexpr std::string_view kPuzzleColumns = "puzzle,solution,status";

/// What a search found for each puzzle of a batch. Valid until the solver's next search.
class Outcomes {
 public:
  Outcomes(const input::Batch& batch, engine::Goal goal, engine::Solver& solver);

  const engine::Outcome& operator[](const input::Record& record) const {
    return record.kind == input::Record::Kind::kGivens ? of_givens_[record.puzzle]
                                                       : of_marks_[record.puzzle];
  }

 private:
  std::vector<engine::Outcome> of_marks_;
  std::span<const engine::Outcome> of_givens_;
};

/// One batch on one thread.
struct Job {
  const Settings& settings;
  const input::Batch& batch;
  /// All inputs, and which of them the batch is from.
  std::span<const stream::Input> inputs;
  std::size_t input;
  /// In all inputs.
  std::uint64_t records_before;
  engine::Solver& solver;
  Answers& answers;

  Outcomes search(engine::Goal goal) const { return {batch, goal, solver}; }
  std::size_t position_of(const input::Record& record) const {
    return static_cast<std::size_t>(&record - batch.records.data());
  }
  PuzzleView puzzle(const input::Record& record) const { return PuzzleView::of(batch, record); }
  const Grid* supplied_solution(const input::Record& record) const {
    return record.supplied == input::Record::Supplied::kSolution ? &batch.solution(record)
                                                                 : nullptr;
  }

  /// Calls `answer` for each record that gets one, and passes the warnings on.
  template <class Answer>
  void for_each_record(const Answer& answer) const {
    for (const input::Record& record : batch.records) {
      if (record.gets_answer()) {
        answer(record);
      } else {
        pass_on(record);
      }
    }
  }

  /// The same for the puzzles alone. Invalid records get their word.
  template <class Answer>
  void for_each_puzzle(const Answer& answer) const {
    for_each_record([&](const input::Record& record) {
      if (record.is_puzzle()) {
        answer(record);
      } else {
        answers.failure(record, Failure::of(batch, record));
      }
    });
  }

 private:
  void pass_on(const input::Record& note) const;
};

/// Calls `answer`, from several threads, with every batch of the inputs. Returns the totals.
Tally answer_inputs(Run& run, const std::function<void(const Job&)>& answer,
                    bool keeps_source = false);

/// For a command that needs nothing more.
Exit run_filter(const Settings& settings, std::string_view csv_header,
                const std::function<void(const Job&)>& answer);

}  // namespace sudoku::cli
