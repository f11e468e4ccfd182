#pragma once

#include "text/read/field.hpp"

namespace sudoku::text {

/// Reads XML, a line at a time. An element with a grid in an attribute or as its text is a record,
/// and an element for a solution goes with the one before.
class MarkupLayout {
 public:
  static bool is_markup(std::string_view content) {
    return content.starts_with('<') && content.ends_with('>');
  }

  void take(const Line& line, Batch& batch);
  /// Ends the record in progress, because something else has come.
  void close(Batch& batch);
  bool is_idle() const { return fields_.empty(); }

 private:
  void take_element(const Line& line, std::string_view element, Batch& batch);
  void take_value(const Line& line, std::string_view name, std::string_view value);

  std::vector<Field> fields_;
};

}  // namespace sudoku::text
