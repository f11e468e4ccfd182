#pragma once

#include "logic/findings.hpp"

namespace sudoku::logic {

/// Fills in singles in waves, for all digits at once. Most steps of any puzzle are singles, and
/// their order cannot change a rating, so one that needs no steps leaves them to this.
class SinglesBoard {
 public:
  explicit SinglesBoard(const Candidates& puzzle);

  /// Goes on with hidden singles, and with naked ones if `reached` is at least their score, until
  /// there is none. Returns the hardest of `reached` and what it needed. The puzzle must not be one
  /// that last cells alone can solve.
  Rating fill_in(Rating reached);
  void apply(const Effect& effect);

  bool is_full() const { return (open_[0] | open_[1] | open_[2]) == 0; }
  std::size_t count_open() const { return Cells::of_bands(open_[0], open_[1], open_[2]).size(); }
  Position position() const;

 private:
  /// Three rows of nine cells.
  using Band = std::uint32_t;
  /// A band for each digit, padded to whole vectors.
  using Layers = std::array<Band, 12>;
  using Sheet = std::array<Layers, 3>;

  void add_singles_in_boxes(Sheet& found) const;
  void add_singles_in_lines(Sheet& found) const;
  void add_naked_singles(Sheet& found) const;
  void add_last_cells(Sheet& found) const;
  /// Returns false if there is nothing to place.
  bool place(const Sheet& found);

  Sheet cells_{};
  std::array<Band, 3> open_{};
  bool allows_swaps_;
};

}  // namespace sudoku::logic
