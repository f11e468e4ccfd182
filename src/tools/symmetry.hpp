// The symmetries that a puzzle's pattern of givens can have.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/candidates.hpp"
#include "core/cells.hpp"
#include "equivalence/transformation.hpp"
#include "sudoku/kinds.hpp"

namespace sudoku::tools {

/// The names are in the order of `Symmetry`.
inline constexpr std::array<std::string_view, 6> kSymmetryNames{"none",   "rotate180", "rotate90",
                                                                "mirror", "flip",      "diagonal"};

/// Cells that a symmetry moves onto one another, so that they are all givens or all blanks.
struct alignas(8) Orbit {
  std::array<std::uint8_t, 4> cells;
  std::uint8_t size;

  const std::uint8_t* begin() const { return cells.data(); }
  const std::uint8_t* end() const { return cells.data() + size; }
};

/// Returns the cell onto which the symmetry moves a cell.
Cell image_of(Cell cell, Symmetry symmetry);
/// Returns the first cell of a pattern whose image is not in the pattern. There is none if the
/// pattern has the symmetry.
std::optional<Cell> find_unmatched_cell(Cells pattern, Symmetry symmetry);

/// Returns the orbits that the 81 cells fall into, in the order of their first cells.
std::vector<Orbit> orbits_of(Symmetry symmetry);
/// Returns every symmetry that the pattern of givens has, apart from `Symmetry::kNone`.
std::vector<Symmetry> symmetries_of(const Grid& givens);
/// Returns whether any pattern with the symmetry has this many cells.
bool allows_clue_count(Symmetry symmetry, std::size_t clues);

/// Returns a random transformation after which every pattern with the symmetry still has it.
equivalence::Transformation draw_transformation_keeping(Symmetry symmetry, Random& random);

}  // namespace sudoku::tools
