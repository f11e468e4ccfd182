// What a command computes for a record. A writer for each format prints it.
#pragma once

#include <span>
#include <vector>

#include "input/source.hpp"
#include "output/status.hpp"
#include "output/value.hpp"

namespace sudoku::output {

/// Givens, pencil marks, or neither for a record that could not be read.
struct Puzzle {
  const Grid* givens = nullptr;
  const CandidateGrid* marks = nullptr;

  bool exists() const { return givens != nullptr || marks != nullptr; }
};

/// Where in its file a record is. All count from 1, and 0 stands for none.
struct Place {
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  /// Given for a record that shares its line with others.
  std::uint64_t record = 0;
};

/// What is the same for all answers of a run.
struct Outline {
  /// What an answer is in a format that shows just one thing.
  enum class Subject : std::uint8_t {
    /// These three give way to the word for a failure.
    kSolution,
    kPuzzle,
    kValues,
    /// The puzzle, whatever its status.
    kKeptPuzzle,
    /// The puzzle and the values, whatever its status.
    kAnnotation,
    /// The place, the word and the reason of a failure.
    kVerdict,
    kProse,
  };
  Subject subject = Subject::kPuzzle;
  /// Of the values.
  std::vector<std::string> names;
  /// Without one, a table has the word for a failure in its last column.
  bool has_status_column = true;

  std::string_view word(Status status) const {
    return status == Status::kOk && subject == Subject::kSolution ? "solved" : status_name(status);
  }
};

struct Answer {
  Status status = Status::kOk;
  std::string_view reason;
  Puzzle puzzle;
  const Grid* solution = nullptr;
  /// One for each of the outline's names, or none.
  std::span<const Value> values;
  /// For people, and for programs as members of a JSON object.
  std::string_view prose;
  std::string_view details;
};

/// The record that an answer is about.
struct Origin {
  Place place;
  bool came_as_rows = false;
  input::Source source;
};

}  // namespace sudoku::output
