// Decides which of a record's grids is the puzzle, and which is its supplied solution.
#pragma once

#include "input/grids/field.hpp"

namespace sudoku::input {

struct Pair {
  /// It is null if the record is invalid.
  const Field* puzzle = nullptr;
  const Field* solution = nullptr;
  /// Why the record is invalid, or why its solution is damaged or missing.
  std::optional<Fault> fault;
  Record::Supplied supplied = Record::Supplied::kDamagedSolution;
  /// Every grid, or good part of one, that the record has beside those two.
  std::vector<const Field*> unused;
};

/// Pairs the grids by their roles, or else by their givens. There must be at least one field.
Pair pair_up(std::span<const Field> fields);

/// Whether a field is likely to be a puzzle, rather than a solution or an id.
bool is_puzzle_like(const Field& field);
/// Whether a field is likely to be a puzzle, and has a name that says so too.
bool is_named_puzzle(const Field& field);
/// Whether the fields of a container that could be a record or a list are separate puzzles.
bool are_separate_puzzles(std::span<const Field> fields);
/// Whether the field is a grid of ones and zeros that marks the puzzle's givens, or its blanks.
bool is_mask_of(const Field& field, const Field& puzzle);

}  // namespace sudoku::input
