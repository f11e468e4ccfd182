#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/candidates.hpp"

namespace sudoku::tools {

/// Of the pattern of givens. A mirror swaps left and right, and a flip top and bottom.
enum class Symmetry : std::uint8_t { kNone, kRotate180, kRotate90, kMirror, kFlip, kDiagonal };
inline constexpr std::array<std::string_view, 6> kSymmetryNames{"none",   "rotate180", "rotate90",
                                                                "mirror", "flip",      "diagonal"};

/// Cells that a symmetry moves onto one another, so that they are all givens or all blanks.
struct alignas(8) Orbit {
  std::array<std::uint8_t, 4> cells;
  std::uint8_t size;

  const std::uint8_t* begin() const { return cells.data(); }
  const std::uint8_t* end() const { return cells.data() + size; }
};

/// In the order of their first cells.
std::vector<Orbit> orbits_of(Symmetry symmetry);
/// The first given whose image is a blank, and that blank. Nothing if the grid has the symmetry.
std::optional<std::pair<Cell, Cell>> find_asymmetry(const Grid& givens, Symmetry symmetry);
/// Whether any pattern with the symmetry has this many cells.
bool allows_clue_count(Symmetry symmetry, std::size_t clues);

}  // namespace sudoku::tools
