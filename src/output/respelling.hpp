// Replaces the grids in a user's record, for `--keep-fields`. A new grid is spelt as the old one
// was, with the same blanks, quotes and separators.
#pragma once

#include "input/source.hpp"

namespace sudoku::output {

/// The new cells for one of a record's grids.
struct Replacement {
  const input::Spelling* old;
  CandidateGrid cells;
  /// For each new cell, the old cell that it comes from. It keeps the look of that cell, such as
  /// the plus of `+3`.
  std::array<std::uint8_t, kCells> origins;
};

/// Returns the record's text with its grids replaced. Each old spelling must say where in that text
/// its cells are, so its `places` must not be empty.
std::string respell(std::string_view record, std::span<const Replacement> replacements);

}  // namespace sudoku::output
