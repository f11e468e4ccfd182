// The frame of every command that reads puzzles: it gets them a batch at a time.
#pragma once

#include "cli/run/answers.hpp"
#include "stream/record_stream.hpp"

namespace sudoku::cli {

struct Failure {
  Status status;
  std::string reason;
};

/// What a search finds for each puzzle of a batch. One that takes long is finished only when it is
/// asked for, so that the answers before it need not wait.
class LazyOutcomes {
 public:
  /// It borrows the memory of `room`, which is quicker than new memory for each batch.
  LazyOutcomes(const input::Batch& batch, engine::Goal goal, engine::Solver& solver,
               engine::Outcomes& room);
  LazyOutcomes(const LazyOutcomes&) = delete;
  LazyOutcomes& operator=(const LazyOutcomes&) = delete;
  ~LazyOutcomes() { *room_ = std::move(of_givens_); }

  const engine::Outcome& operator[](const Record& record) const {
    if (would_take_long(record)) finish(record);
    return of(record);
  }
  bool would_take_long(const Record& record) const { return of(record).is_unfinished; }
  /// The records to work on together, so that no answer waits for a later one that is slow. Pencil
  /// marks that are quick to solve may take long without one of their givens.
  std::span<const Record> stretch_from(const Record& first) const;

 private:
  engine::Outcome& of(const Record& record) const {
    return (record.kind == Record::Kind::kGivens ? of_givens_ : of_marks_)[record.puzzle];
  }
  void finish(const Record& record) const;

  const input::Batch* batch_;
  engine::Goal goal_;
  engine::Solver* solver_;
  engine::Outcomes* room_;
  mutable engine::Outcomes of_marks_;
  mutable engine::Outcomes of_givens_;
};

/// One batch on one thread.
struct Job {
  const Settings& settings;
  const stream::Parcel& parcel;
  const input::Batch& batch;
  engine::Solver& solver;
  engine::Outcomes& room;
  Answers& answers;

  LazyOutcomes search(engine::Goal goal) const { return {batch, goal, solver, room}; }
  logic::Question whole_question() const {
    return {.heartbeat = [this] { answers.keep_up(); }};
  }
  std::size_t position_of(const Record& record) const {
    return static_cast<std::size_t>(&record - batch.records.data());
  }
  output::Puzzle puzzle(const Record& record) const {
    if (record.kind == Record::Kind::kGivens) return {.givens = &batch.givens[record.puzzle]};
    if (record.kind == Record::Kind::kPencilMarks)
      return {.marks = &batch.pencil_marks[record.puzzle]};
    return {};
  }
  const Grid* supplied_solution(const Record& record) const {
    return record.supplied == Record::Supplied::kSolution ? &batch.solution(record) : nullptr;
  }
  /// The record as it was read, with the verdict on it.
  Answer verdict(const Record& record, const std::optional<Failure>& failure) const {
    return {.status = failure ? failure->status : Status::kOk,
            .reason = failure ? failure->reason : std::string_view(),
            .puzzle = puzzle(record),
            .solution = supplied_solution(record)};
  }
  /// Gives a record the word for its failure as its answer.
  void fail(const Record& record, const Failure& failure) const {
    answers.give(record,
                 {.status = failure.status, .reason = failure.reason, .puzzle = puzzle(record)});
  }

  /// Calls `respond` for each record that gets one, and passes the notes on.
  template <class Respond>
  void for_each_record(const Respond& respond) const {
    for (const Record& record : batch.records) {
      record.gets_answer() ? respond(record) : answers.pass_on(record);
    }
  }

  /// The same for the puzzles alone, among some records or all. Invalid records get their word.
  template <class Respond>
  void for_each_puzzle(std::span<const Record> records, const Respond& respond) const {
    for (const Record& record : records) {
      if (record.is_puzzle()) {
        respond(record);
      } else if (record.gets_answer()) {
        fail(record, {Status::kInvalid, batch.reason(record)});
      } else {
        answers.pass_on(record);
      }
    }
  }
  template <class Respond>
  void for_each_puzzle(const Respond& respond) const {
    for_each_puzzle(batch.records, respond);
  }
};

/// Calls `answer`, from several threads, with every batch of the inputs. Returns the totals.
Tally answer_inputs(Run& run, const std::function<void(const Job&)>& answer);

/// For a command that needs nothing more.
Exit run_command(const Settings& settings, Plan plan,
                 const std::function<void(const Job&)>& answer);

}  // namespace sudoku::cli
