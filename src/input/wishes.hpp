#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sudoku::input {

/// How much of the input's own text a command needs. Each includes those before it.
enum class Keep : std::uint8_t {
  kNothing,
  /// Records that have their lines to themselves, and headers.
  kLines,
  /// Line ends too, and whole JSON documents.
  kDocuments,
  /// With a warning where a record's other fields are lost all the same.
  kFields,
  /// Where each cell is written.
  kCells,
};

/// What a command asks of the reader.
struct Wishes {
  /// A field that will be added to each record, so that none may have it yet.
  struct NewField {
    std::string fact;
    std::string name;
  };

  Keep keep = Keep::kNothing;
  /// A column's name or number, a key or a dotted path. Empty to go by the usual names.
  std::string puzzle_field;
  std::string solution_field;
  /// The fields whose text is wanted.
  std::vector<std::string> value_fields;
  /// Whether an input that lacks these names is read without them.
  bool names_are_optional = false;
  std::vector<NewField> new_fields;
  /// Each line is exactly one record.
  bool by_lines = false;
  /// Each record is an answer to a puzzle elsewhere, and need have no puzzle.
  bool solutions_only = false;
  /// In a grid that stands alone, `+3` is part of a player's solution, and no given.
  bool parts_entries = false;
};

}  // namespace sudoku::input
