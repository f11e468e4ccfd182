// The enumerations of the library's interface.
#pragma once

#include <cstdint>

namespace sudoku {

/// How hard a puzzle is for a person. The levels after `kEasy` start at the scores 1.5, 2.5, 5.0
/// and 10.0.
enum class Level : std::uint8_t { kEasy, kMedium, kHard, kDiabolical, kExtreme };

/// A symmetry of the pattern of givens. `kMirror` swaps left and right, `kFlip` swaps top and
/// bottom, and `kDiagonal` swaps rows and columns.
enum class Symmetry : std::uint8_t { kNone, kRotate180, kRotate90, kMirror, kFlip, kDiagonal };

}  // namespace sudoku
