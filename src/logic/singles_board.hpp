#pragma once

#include "logic/model/findings.hpp"

namespace sudoku::logic {

/// Fills in singles in waves. Most steps of any puzzle are singles, and their order cannot change a
/// rating, so one that needs no steps leaves them to this. It keeps only the false candidates: a
/// digit of the solution is a single when a unit, or its cell, has none of those left.
class SinglesBoard {
 public:
  /// The three bands of 27 cells, and a zero.
  using Bands = std::uint32_t __attribute__((vector_size(16)));

  SinglesBoard(const CandidateGrid& puzzle, const Grid& solution);

  /// Goes on with hidden singles, and with naked ones if `reached` is at least their score, until
  /// there is none. Returns the hardest of `reached` and what it needed. The puzzle must not be one
  /// that last cells alone can solve.
  Rating fill_in(Rating reached);
  void apply(const Effect& effect);

  bool is_full() const { return (open_[0] | open_[1] | open_[2]) == 0; }
  std::size_t count_open() const { return Cells::of_bands(open_[0], open_[1], open_[2]).size(); }
  Position position() const;

 private:
  static constexpr std::uint32_t kWholeBand = 0777777777;

  Bands singles_in_boxes() const;
  Bands hidden_singles() const;
  Bands naked_singles() const;
  Bands last_cells() const;
  /// Returns false if none of the cells is open.
  bool fill(Bands cells);

  /// By digit. They count only in open cells.
  std::array<Bands, kSide> true_{};
  std::array<Bands, kSide> false_{};
  Bands open_{kWholeBand, kWholeBand, kWholeBand, 0};
  const Grid* solution_;
  bool allows_swaps_;
};

}  // namespace sudoku::logic
