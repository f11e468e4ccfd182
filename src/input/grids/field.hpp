#pragma once

#include <variant>

#include "input/frame.hpp"

namespace sudoku::input {

/// The part that a grid plays in its record, as far as the name of its field tells. The order
/// matters: a role before `kSolution` can be the puzzle, and one after it is out of play.
enum class Role : std::uint8_t {
  kUnknown,
  kPuzzle,
  kSolution,
  /// The grid is intermediate work, such as a model's reasoning, and is never graded.
  kIntermediate,
  /// The user has named other fields, so the grid matters only if the record is rewritten.
  kPassedOver,
};

/// How much a field's text looks like a grid.
enum class Resemblance : std::uint8_t {
  /// The text has no cells at all. The field only marks a place where a solution could be.
  kNone,
  /// The text could as well be an id, a hash or a number.
  kMaybeId,
  /// The text is too much of a grid to be dropped in silence, but could be a quotation from one.
  kGoodPart,
  kSure,
};

/// How a field matches a name that the user has given, such as that of `--puzzle-field`.
struct Match {
  Role role = Role::kUnknown;
  /// The depth of the object in which the name starts.
  std::uint8_t anchor = 0;
  bool differs_in_case = false;

  bool exists() const { return role != Role::kUnknown; }
  /// Whether the name starts outside the container at this depth, which is then part of a record.
  bool starts_above(std::size_t depth) const { return exists() && anchor < depth; }
  /// Of several matches, the outermost wins, and then the one that is spelt as the user did.
  std::size_t distance() const { return 2U * anchor + (differs_in_case ? 1U : 0U); }
  bool operator==(const Match&) const = default;
};

/// A grid that was found in a record, sound or damaged.
struct Field {
  std::variant<Grid, CandidateGrid, Fault> content;
  std::uint64_t line = 0;
  /// The lines that the grid stands on, with any box around it.
  Span text{};
  /// Where each cell, or each of 729 pencil marks, is written. It is empty if that is not known.
  std::vector<Span> cells;
  /// Whether the cells can be given other digits without making the text around them false.
  bool is_replaceable = true;
  bool came_as_rows = false;
  bool is_json_number = false;
  /// Whether other digits in the same places are sure to be read in the same way. Only such a grid
  /// can teach a stencil.
  bool has_fixed_layout = false;
  Resemblance resemblance = Resemblance::kSure;
  /// The givens, or those that a damaged grid starts with, and the number of blanks.
  Grid digits{};
  std::size_t blanks = 0;
  Role role = Role::kUnknown;
  Match asked{};
  std::string name;
  /// The JSON value that holds the grid, in case that value turns out to be a record by itself.
  Frame item{};

  static Field of_fault(Fault fault, Resemblance resemblance = Resemblance::kSure) {
    const std::uint64_t line = fault.where.line;
    return {.content = std::move(fault), .line = line, .resemblance = resemblance};
  }

  bool is_intact() const { return !std::holds_alternative<Fault>(content); }
  bool is_full() const { return is_intact() && blanks == 0; }
  bool is_surely_a_grid() const { return resemblance == Resemblance::kSure; }
  bool is_good_part() const { return resemblance >= Resemblance::kGoodPart; }
  bool is_out_of_play() const { return role > Role::kSolution; }
  /// The bytes from the first cell to the last, or 0 if the places of 81 cells are not known.
  std::size_t written_size() const {
    return cells.size() == kCells ? cells.back().end - cells[0].begin : 0;
  }
  bool is_placeholder() const { return resemblance == Resemblance::kNone; }
};
using Fields = std::vector<Field>;

}  // namespace sudoku::input
