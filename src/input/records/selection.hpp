#pragma once

#include "input/records/named_fields.hpp"

namespace sudoku::input {

/// Narrows a record's grids to those that the user's options leave in play, and gives the named
/// ones their roles. The result is empty if the record lacks the named puzzle.
Fields select_fields(std::span<const Field> fields, const NamedFields& names, bool solutions_only);

}  // namespace sudoku::input
