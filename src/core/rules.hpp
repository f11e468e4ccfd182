// Checks against the rules of the game. They share no logic with any solver.
#pragma once

#include <optional>

#include "core/candidates.hpp"

namespace sudoku {

/// Two cells of a unit that hold the same digit.
struct Clash {
  Unit unit;
  Cell first;
  Cell second;
};

/// The clash whose second cell comes first, if there is any.
std::optional<Clash> find_clash(const Grid& grid);

/// The first cell of `solution` that is blank, is not allowed by `puzzle`, or repeats a peer.
std::optional<Cell> first_wrong_cell(const CandidateGrid& puzzle, const Grid& solution);

}  // namespace sudoku
