#pragma once

#include "engine/solver.hpp"
#include "input/batch.hpp"

namespace sudoku::cli {

using input::Record;

/// The outcomes of one search for each puzzle of a batch. The constructor does the quick searches,
/// side by side. A long search is finished only when its outcome is asked for, so that the answers
/// before it need not wait.
class LazyOutcomes {
 public:
  /// The outcomes borrow the memory of `room`, which is quicker than new memory for each batch.
  LazyOutcomes(const input::Batch& batch, engine::Goal goal, engine::Solver& solver,
               engine::Outcomes& room);
  LazyOutcomes(const LazyOutcomes&) = delete;
  LazyOutcomes& operator=(const LazyOutcomes&) = delete;
  ~LazyOutcomes() { *room_ = std::move(of_givens_); }

  /// The record must be a puzzle.
  const engine::Outcome& operator[](const Record& record) const {
    if (would_take_long(record)) finish(record);
    return of(record);
  }
  bool would_take_long(const Record& record) const { return of(record).is_unfinished; }

  /// Returns `first` and the records after it that can be worked on together with it, without
  /// making an answer wait for a slow puzzle. The stretch also ends where pencil marks begin,
  /// because marks that are quick to solve may take long once a given is taken out.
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

}  // namespace sudoku::cli
