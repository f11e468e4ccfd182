// Which of a record's grids is the puzzle, and which its supplied solution.
#pragma once

#include "input/grids/cells.hpp"

namespace sudoku::input {

/// What a column's header, a key or an element's name says about its value.
Role role_named(std::string_view name);
/// Whether a value is meant as a solution. A small number under "solutions" is a count.
bool is_meant_as_solution(Role role, std::string_view name, std::string_view value);

struct Pair {
  /// Null if the record is invalid.
  const Field* puzzle = nullptr;
  const Field* solution = nullptr;
  /// Why the record is invalid, or why its solution is damaged.
  std::optional<Fault> fault;
  Record::Supplied supplied = Record::Supplied::kDamagedSolution;
  /// A grid that is neither.
  const Field* unread = nullptr;
};

/// Goes by the names, or else by the givens. There must be at least one field.
Pair pair_up(std::span<const Field> fields);

/// Whether a field is likely to be a puzzle, rather than a solution or an id.
bool is_puzzle_like(const Field& field);
/// For containers that may as well be lists: whether their fields are separate puzzles.
bool are_separate_puzzles(std::span<const Field> fields);

}  // namespace sudoku::input
