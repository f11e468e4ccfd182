#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sudoku::input {

/// Returns whether a command-line argument is meant as one row of a grid, even if it is a few cells
/// too short or too long.
bool looks_like_row(std::string_view argument);

/// Checks the rows of a grid as a person types them. A row with too few or too many cells is kept
/// from the reader, so that it can be typed again. Any line that is not plainly such a row is let
/// through, because text in any layout may be pasted.
class TypedRows {
 public:
  struct Screened {
    std::string text;
    /// There is a sentence for each row that was kept back.
    std::vector<std::string> complaints;
  };
  Screened screen(std::string_view lines);

 private:
  /// Returns the complaint about a line, which is empty if the line may pass.
  std::string complaint_about(std::string_view line);

  /// The number of sound rows in the grid that is being typed.
  std::size_t rows_ = 0;
  /// Whether the last line was empty, in the midst of a band.
  bool follows_slip_ = false;
};

}  // namespace sudoku::input
