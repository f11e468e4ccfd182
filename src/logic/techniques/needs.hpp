#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "logic/position.hpp"

namespace sudoku::logic {

struct Option {
  Cell cell;
  DigitIndex digit;

  bool operator==(const Option&) const = default;
};

/// Chains and trials are followed from many options at once, each in one bit of these.
using Lanes = std::bitset<128>;
/// A `Lanes` for each option.
using LaneTable = std::vector<Lanes>;

/// A position as its options and its needs. A need is a set of options of which exactly one is
/// true: the candidates of a cell, or the places of a digit in a unit.
class Needs {
 public:
  /// Indices into `options()`.
  using Need = std::span<const std::uint16_t>;

  explicit Needs(const Position& position);
  Needs(const Needs&) = delete;
  Needs& operator=(const Needs&) = delete;
  ~Needs() = default;

  std::span<const Option> options() const { return options_; }
  std::span<const Need> all() const { return needs_; }
  std::span<const Need> of_cells() const { return all().first(cell_needs_); }
  std::span<const Need> of_units() const { return all().subspan(cell_needs_); }

 private:
  std::vector<Option> options_;
  /// Each option is in four needs.
  std::array<std::uint16_t, 4 * kCells * kSide> members_;
  std::vector<Need> needs_;
  std::size_t cell_needs_ = 0;
};

}  // namespace sudoku::logic
