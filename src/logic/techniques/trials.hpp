#pragma once

#include "logic/techniques/needs.hpp"

namespace sudoku::logic {

/// Tries out candidates: assumes one, and fills in singles until something has no place left.
///
/// All singles of a wave are filled in at once, so the number of waves does not depend on how the
/// grid is turned.
class Trials {
 public:
  /// Indices into `options()`.
  using Indices = std::vector<std::size_t>;

  /// With `one_digit`, a trial sees only the cells of the digit that it assumes.
  Trials(const Position& position, bool one_digit)
      : needs_(position), heeded_(one_digit ? needs_.of_units() : needs_.all()) {}

  std::span<const Option> options() const { return needs_.options(); }

  /// The options whose trials fail soonest, and after how many waves. None if no trial fails.
  std::pair<Indices, std::size_t> quickest_failures();
  /// Assumes an option, then drops in rounds all others whose trials fail. Returns the number of
  /// rounds after which something has no place left, or 0 if that takes more than `most_rounds`.
  std::size_t rounds_to_refute(std::size_t option, std::size_t most_rounds);

 private:
  std::vector<std::size_t> waves_to_fail(const Indices& live, std::size_t assumed,
                                         bool only_quickest);
  void start(const Indices& live, std::span<const std::size_t> tried, std::size_t assumed);
  bool run_wave(Lanes& failed);

  Needs needs_;
  std::span<const Needs::Need> heeded_;
  LaneTable possible_;
  LaneTable forced_;
};

}  // namespace sudoku::logic
