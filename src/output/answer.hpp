// An answer is what a command has computed for one record. It is data, and a writer for each format
// prints it.
#pragma once

#include <span>
#include <vector>

#include "input/source.hpp"
#include "output/failure.hpp"
#include "output/value.hpp"

namespace sudoku::output {

/// Points to a puzzle's givens or to its pencil marks. Both are null if the record was unreadable.
struct Puzzle {
  const Grid* givens = nullptr;
  const CandidateGrid* marks = nullptr;

  bool exists() const { return givens != nullptr || marks != nullptr; }
};

/// Where a record is in its file. The members count from 1, and are 0 if they do not apply.
struct Place {
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  /// A record that shares its line with others is told from them by its number in the file.
  std::uint64_t record = 0;
};

/// Describes the answers of a command, so that a writer can lay them out without knowing the
/// command.
struct Outline {
  /// The part of an answer that is shown by the text formats, which have room for only one.
  enum class Subject : std::uint8_t {
    /// With `kSolution`, `kPuzzle` and `kValues`, a record that has failed gets the name of its
    /// status instead.
    kSolution,
    kPuzzle,
    kValues,
    /// The puzzle is shown even if it has failed.
    kKeptPuzzle,
    /// The puzzle and the values are shown even if it has failed.
    kAnnotation,
    /// A failure is shown with its place, its status and its reason.
    kVerdict,
    /// The answer's `explanation` is shown, which may take many lines.
    kExplanation,
  };

  Subject subject = Subject::kPuzzle;
  /// The names of each answer's `values`.
  std::vector<std::string> names;
  /// The names of each answer's `details`.
  std::vector<std::string> detail_names;
  /// Whether CSV gets a column for the status. If it gets none, a record that has no values has the
  /// name of its status in the last column instead.
  bool has_status_column = true;

  /// Returns whether a table has a column for `Answer::solution`.
  bool has_solution_column() const { return names.empty() || subject == Subject::kPuzzle; }
  /// `solve` calls success "solved", and every other command calls it "ok".
  std::string_view name_of(Status status) const {
    return status == Status::kOk && subject == Subject::kSolution ? "solved" : status_name(status);
  }
};

struct Explanation;

/// A grid part of the way to its solution, as a picture shows it.
struct DrawnPosition {
  /// A cell with one candidate is filled in, and a cell with none is empty.
  CandidateGrid cells{};
  /// These cells show pencil marks even if they have only one.
  Cells open;
};

/// An answer owns nothing. What it points to must live until it has been written.
struct Answer {
  /// This is null if the record is `ok`.
  const Failure* failure = nullptr;
  Puzzle puzzle;
  const Grid* solution = nullptr;
  /// There is one value for each of the outline's names. A record that has failed has none, except
  /// in an annotation.
  std::span<const Value> values;
  /// Details are further values, which only JSON has room for.
  std::span<const Value> details;
  const Explanation* explanation = nullptr;
  /// A picture shows this position in place of the puzzle, whose givens still stand out in it.
  const DrawnPosition* position = nullptr;
  /// If the command has put other grids into the user's record, this is the record's new text.
  const std::string* rewritten_record = nullptr;

  Status status() const { return failure != nullptr ? failure->status() : Status::kOk; }
};

/// Describes the record that an answer is about.
struct Origin {
  Place place;
  /// Whether the puzzle was written as nine rows, which the format `auto` then imitates.
  bool came_as_rows = false;
  /// Whether the record has had an answer already.
  bool is_repeated = false;
  input::Source source;
};

}  // namespace sudoku::output
