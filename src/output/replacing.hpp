// Overwrites the fields of a user's record, for `annotate --replace`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "input/source.hpp"
#include "output/value.hpp"

namespace sudoku::output {

/// The values that are to overwrite a record's fields.
struct NewValues {
  std::span<const Value> values;
  char blank = '.';
  /// A record that could not be read keeps its old values where there is no new one, because they
  /// may be needed to mend it.
  bool is_of_unreadable_record = false;

  bool keeps_old(std::size_t field) const {
    return is_of_unreadable_record && std::holds_alternative<Nothing>(values[field]);
  }
};

/// A record's text after some of its fields have got new values.
struct Replaced {
  std::string text;
  /// For each value, whether it has found a field. The others are still to be added.
  std::vector<bool> is_written;
};

/// Puts the values into the columns of a table's row that `Form::replaced` names. A short row is
/// filled up first, and a header stays as it is.
Replaced replace_columns(const input::Source& row, const NewValues& fresh);

/// Puts each value into the members of a JSON object that have its name. Nested objects stay as
/// they are.
Replaced replace_members(std::string_view object, std::span<const std::string> names,
                         const NewValues& fresh);

}  // namespace sudoku::output
