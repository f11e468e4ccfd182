// Lists the ways to take some givens out of a puzzle and to put others in. Puzzle hunters write
// {-N+M} for taking out N and putting in M.
#pragma once

#include "tools/neighbours/completions.hpp"

namespace sudoku::tools {

/// How a neighbour differs from its parent. Changing a digit is one removal and one addition.
struct Change {
  std::size_t minus = 1;
  std::size_t plus = 1;
  /// If this is set, the new givens go into the cells of the old ones. The numbers must be equal.
  bool keeps_cells = false;

  bool makes_sense() const {
    return minus <= kCells && plus <= kCells && minus + plus > 0 && (!keeps_cells || minus == plus);
  }
};

/// Returns about how many grids differ from the parent in that way and obey the rules.
double count_changes(const Grid& parent, Change change);
/// Returns whether trying all those grids would take a core for days.
bool takes_days(const Grid& parent, Change change);

/// Goes through the stems of a parent's changes. Every changed grid is one stem with one of its
/// additions, and no grid comes twice. If nothing is to be put in, the stems are the changed grids
/// themselves, and have no additions.
class Stems {
 public:
  Stems(const Grid& parent, Change change);

  /// Returns nullopt after the last stem.
  std::optional<Stem> next();

 private:
  /// Returns the stem in which the chosen givens are taken out, and none is put in yet. It then
  /// makes the next choice.
  Stem take_out_chosen();
  /// Moves on to the next choice of givens to take out, in lexicographic order.
  void choose_next();
  /// Takes the first addition from the last stem of the path, and returns the stem that it leads
  /// to.
  std::optional<Stem> branch_off();

  Grid parent_;
  Change change_;
  std::vector<Cell> givens_;
  /// The givens to take out next, as rising positions in `givens_`.
  std::vector<std::size_t> chosen_;
  bool has_choice_;
  /// The stem at position N has N new givens, and the additions that have not been tried on it yet.
  std::vector<Stem> path_;
};

}  // namespace sudoku::tools
