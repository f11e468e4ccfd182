#pragma once

#include <string>

#include "core/cells.hpp"
#include "logic/model/statements.hpp"

namespace sudoku::output {

/// Returns the cells for a picture of the digits, in which a blank is empty and shows no
/// candidates.
CandidateGrid digits_only(const Grid& digits);

/// Draws one grid as SVG, which stands alone as a file or inside a page of HTML. Everything that
/// has a colour also has a shape or a weight of its own, so a picture can be printed in black and
/// white.
class GridPicture {
 public:
  /// The digit of a cell in `givens` is bold, and that of any other solved cell is in italics. A
  /// cell with several candidates shows them as pencil marks, and one with none is empty.
  GridPicture(const CandidateGrid& cells, Cells givens) : cells_(cells), givens_(givens) {}

  /// Draws a cell's only candidate as a pencil mark, because it has not been filled in yet.
  void keep_open(Cells cells) { open_ |= cells; }
  /// Numbers the rows and the columns, so that a name such as r4c7 can be found.
  void label_lines() { has_labels_ = true; }

  /// Shades the cells, and draws a frame inside each.
  void highlight(Cells cells);
  /// Writes a small number in the corner of a cell.
  void number(Cell cell, std::size_t number);

  enum class Mark : std::uint8_t { kRemoved, kPlaced, kOn, kOff };
  void mark(logic::Candidate candidate, Mark mark);

  /// An arrow is solid if it makes a candidate true, and dashed if it makes one false.
  void link(logic::Candidate from, logic::Statement to);

  /// `description` is for screen readers.
  std::string svg(std::string_view description) const;

 private:
  std::string digits() const;

  CandidateGrid cells_;
  Cells givens_;
  Cells open_;
  bool has_labels_ = false;
  /// These are the elements that lie under the digits, and those that lie over them.
  std::string under_;
  std::string over_;
};

}  // namespace sudoku::output
