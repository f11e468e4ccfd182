// The formats `html` and `svg` cannot be written answer by answer: a booklet numbers its puzzles,
// and has their solutions at the back. So their writer turns each answer into a figure, and the
// figures of a run are collected and laid out at its end.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "output/answer.hpp"

namespace sudoku::output {

struct GridFigure {
  /// This is missing if the record could not be read, and `reason` then says why.
  std::optional<CandidateGrid> puzzle;
  std::string reason;
  /// What the picture shows in each cell, such as the puzzle, its solution or a position on the
  /// way.
  DrawnPosition shown;
  /// The picture draws a frame around these cells, which hold wrong entries.
  Cells framed;
  /// The words under the grid, which are its level or what is wrong with it.
  std::string_view remark;
  /// The puzzle's only solution, for the back of a booklet.
  std::optional<Grid> solution;
};

/// A figure is a grid, or the finished HTML of an explanation.
using Figure = std::variant<GridFigure, std::string>;

}  // namespace sudoku::output
