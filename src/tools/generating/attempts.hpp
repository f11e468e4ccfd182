// Makes random puzzles: it fills a grid at random, and takes out givens in a random order.
#pragma once

#include "engine/solver.hpp"
#include "sudoku/making.hpp"
#include "tools/clue_range.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {

/// Defines an endless series of attempts. A seed must give the same puzzles on every platform and
/// in every version, so the series may never change.
struct Series {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::kNone;
  /// The attempts aim at this range, but may miss it.
  ClueRange clues;
  /// If this is set, no given is taken out.
  bool is_of_full_grids = false;

  /// Returns the number of givens below which none is ever taken out. It is 0 if the puzzles are to
  /// be minimal.
  std::size_t fewest_givens() const;
};

/// A puzzle that has the series' symmetry, and its only solution.
using Attempt = SolvedPuzzle;

/// Returns `count` attempts of the series, starting with number `first`. Each attempt depends only
/// on its number, so any threads can make any parts of the series.
std::vector<Attempt> make_attempts(const Series& series, std::uint64_t first, std::size_t count,
                                   engine::Solver& solver);

}  // namespace sudoku::tools
