// Which of a record's fields is the puzzle, and which its supplied solution.
#pragma once

#include "text/read/field.hpp"

namespace sudoku::text {

/// Adds the record that the fields make, which is invalid if the puzzle among them is damaged.
/// There must be at least one field.
Record& add_record(std::span<const Field> fields, Batch& batch);

/// For containers that may as well be lists: whether their fields are separate puzzles.
bool are_separate_puzzles(std::span<const Field> fields);

}  // namespace sudoku::text
