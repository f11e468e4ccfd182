#pragma once

#include <span>

#include "text/read/row.hpp"

namespace sudoku::text {

/// Adds the record that some rows make: a puzzle if they are nine sound rows of nine cells, give or
/// take labels, and else an invalid one. Rows that have nothing of a grid become a record each.
void add_rows(std::span<const Row> rows, Batch& batch);

/// Whether a row is as wide as those of a 12x12, 16x16 or 25x25 puzzle.
bool is_of_larger_puzzle(const Row& row);

}  // namespace sudoku::text
