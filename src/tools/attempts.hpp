// Makes random puzzles: it fills a grid at random, and takes out givens in a random order.
#pragma once

#include "engine/solver.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {

/// A range of numbers of givens, with both ends included.
struct ClueRange {
  std::size_t fewest = 0;
  std::size_t most = kCells;

  bool includes(std::size_t clues) const { return clues >= fewest && clues <= most; }
};

/// Defines an endless series of attempts. A seed must give the same puzzles on every platform and
/// in every version, so the series may never change.
struct Series {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::kNone;
  /// The attempts aim at this range, but may miss it.
  ClueRange clues;
  /// If this is set, no given is taken out.
  bool is_of_full_grids = false;
};

/// A puzzle that has the series' symmetry, and its only solution.
struct Attempt {
  Grid puzzle;
  Grid solution;
};

/// Returns `count` attempts of the series, starting with number `first`. Each attempt depends only
/// on its number, so any threads can make any parts of the series.
std::vector<Attempt> make_attempts(const Series& series, std::uint64_t first, std::size_t count,
                                   engine::Solver& solver);

}  // namespace sudoku::tools
