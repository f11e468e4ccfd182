#pragma once

#include "cli/job.hpp"
#include "tools/transformation.hpp"

namespace sudoku::cli {

/// Writes a record's puzzle, and its solution if it has one, after the same transformation.
inline void write_transformed(const Job& job, const input::Record& record,
                              const tools::Transformation& transform) {
  const Grid* supplied = job.supplied_solution(record);
  const Grid moved_solution = supplied != nullptr ? transform(*supplied) : Grid{};
  const Grid* solution = supplied != nullptr ? &moved_solution : nullptr;
  if (const PuzzleView puzzle = job.puzzle(record); puzzle.givens != nullptr) {
    const Grid givens = transform(*puzzle.givens);
    job.answers.puzzle(record, {.givens = &givens}, solution);
  } else {
    const Candidates marks = transform(*puzzle.marks);
    job.answers.puzzle(record, {.marks = &marks}, solution);
  }
}

}  // namespace sudoku::cli
