// Writes other grids into a user's record, in the way that it spelt its own.
#pragma once

#include "input/source.hpp"

namespace sudoku::output {

/// What becomes of one grid.
struct Replacement {
  const input::Spelling* old;
  CandidateGrid cells;
  /// The cell that each has come from. It keeps its look, such as the plus of `+3`.
  std::array<std::uint8_t, kCells> origins;
};

/// All the places of the old grids must be known.
std::string respell(std::string_view record, std::span<const Replacement> replacements);

}  // namespace sudoku::output
