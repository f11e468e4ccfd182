// Checks a grid against the rules of the game. This shares no logic with any solver, so that a
// mistake in one cannot hide a mistake in the other.
#pragma once

#include <optional>

#include "core/candidates.hpp"

namespace sudoku {

/// Two cells of a unit that hold the same digit.
struct Clash {
  Digit digit;
  Unit unit;
  Cell first;
  Cell second;
};

/// Returns the first clash that is met in reading order, or nullopt if the grid obeys the rules.
std::optional<Clash> find_clash(const Grid& grid);

/// Returns the first cell of `solution` that is blank, is not allowed by `puzzle`, or repeats a
/// peer.
std::optional<Cell> first_wrong_cell(const CandidateGrid& puzzle, const Grid& solution);

}  // namespace sudoku
