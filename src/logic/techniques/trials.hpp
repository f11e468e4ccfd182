#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "logic/position.hpp"

namespace sudoku::logic {

/// Tries out candidates: assumes one, and fills in singles until something has no place left.
///
/// All singles of a wave are filled in at once, so the number of waves does not depend on how the
/// grid is turned. Many trials run side by side, each in one bit of a word.
class Trials {
 public:
  struct Option {
    Cell cell;
    DigitIndex digit;
  };
  /// Indices into `options()`.
  using Indices = std::vector<std::size_t>;

  /// With `one_digit`, a trial sees only the cells of the digit that it assumes.
  Trials(const Position& position, bool one_digit);

  std::span<const Option> options() const { return options_; }

  /// The options whose trials fail soonest, and after how many waves. None if no trial fails.
  std::pair<Indices, std::size_t> quickest_failures();
  /// Assumes an option, then drops in rounds all others whose trials fail. Returns the number of
  /// rounds after which something has no place left, or 0 if that takes more than `most_rounds`.
  std::size_t rounds_to_refute(std::size_t option, std::size_t most_rounds);

 private:
  using Lanes = std::bitset<128>;

  std::span<const std::uint16_t> need(std::size_t i) const {
    return std::span(members_).subspan(need_starts_[i], need_starts_[i + 1] - need_starts_[i]);
  }
  std::vector<std::size_t> waves_to_fail(const Indices& live, std::size_t assumed,
                                         bool only_quickest);
  bool run_wave(Lanes& failed);

  std::vector<Option> options_;
  /// A need is a set of options of which exactly one is true: a cell's, or a digit's in a unit.
  std::vector<std::uint16_t> members_;
  std::vector<std::size_t> need_starts_{0};
  std::vector<Lanes> possible_;
  std::vector<Lanes> forced_;
};

}  // namespace sudoku::logic
