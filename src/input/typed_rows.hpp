#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sudoku::input {

/// Checks the rows of a grid as a person types them, and holds them back until all nine are there.
/// A faulty row never reaches the reader, so it can be typed again. Any line that is not plainly
/// meant as such a row is let through, because text in any layout may be pasted.
class TypedRows {
 public:
  struct Checked {
    /// The lines that the reader may have now.
    std::string text;
    /// There is a sentence for each line that was not accepted.
    std::vector<std::string> complaints;
  };
  /// Takes the next whole lines. At the end of the input, the rows that were held back are let
  /// through.
  Checked check(std::string_view lines, bool ends_input);

 private:
  void take(std::string_view line, Checked& checked);
  void take_empty(Checked& checked);
  void release(Checked& checked);

  /// The lines of the grid that is being typed, and how many of them are rows.
  std::string held_;
  std::size_t rows_ = 0;
  bool follows_empty_line_ = false;
  /// Once rows have come in a layout in which only the reader can count them, this is set, and all
  /// further lines are let through unchecked.
  bool has_stopped_checking_ = false;
};

}  // namespace sudoku::input
