// Gives the fields of one record their parts. Nothing here has a state, or knows the container.
#pragma once

#include "input/records/fields.hpp"

namespace sudoku::input {

/// How good a claim a grid has to be its record's puzzle, from the worst to the best.
enum class Claim : std::uint8_t {
  kNone,
  /// The field is called `puzzle`, but has no grid.
  kLost,
  kFull,
  kNamedFull,
  /// An empty grid, or one of ones and zeros.
  kMask,
  /// A damaged grid without blanks. It outranks a full one, so that a solution is never taken for
  /// the damaged puzzle beside it.
  kDamaged,
  kWithBlanks,
  kNamed,
};

/// A grid that may be the puzzle.
struct Candidate {
  Claim claim = Claim::kNone;
  const Field* field = nullptr;
  /// This is null if the claim is `kLost`, and for a reply without a grid in a file of solutions.
  const WrittenGrid* grid = nullptr;
};

/// Returns the likeliest puzzle among the fields. `are_several` is set if it has a rival.
Candidate find_puzzle(std::span<const Field> fields, bool only_asked, bool& are_several);
/// Returns whether two grids with the same claim are different puzzles. They are not if one is a
/// step towards the solution of the other, or its minlex form.
bool are_rivals(const Candidate& first, const Candidate& second);

struct Parts {
  /// If this has no grid, the record is invalid, and `fault` says why.
  Candidate puzzle;
  Fault fault;
  /// The grids that must solve the puzzle, and the fields in which answers were sought.
  std::vector<const WrittenGrid*> answers;
  std::vector<const Field*> answer_fields;
  /// This says if an answer is damaged or has no grid. `fault` then has the reason.
  Record::Supplied answer_fault = Record::Supplied::kNothing;
  bool says_it_failed = false;
  std::vector<Fault> doubts;
};

/// Where a record stands.
struct RecordContext {
  std::uint64_t line;
  /// The depth of the record in its tree.
  std::size_t depth = 0;
  bool asks_for_puzzle = false;
};

Parts parts_of(std::span<const Field> fields, const ReadOptions& options, RecordContext context);

/// Returns the doubt about a grid that has no part.
Fault unread_grid(const Field& field, const WrittenGrid& grid);
/// Returns whether the grid is one of ones and zeros, or has nothing in it.
bool is_mask(const WrittenGrid& grid);

}  // namespace sudoku::input
