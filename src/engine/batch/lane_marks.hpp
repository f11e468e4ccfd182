// Keeps the pencil marks of the puzzles in a batch's lanes. There is a class for each kind of
// puzzle. Idle lanes are pruned along with their neighbours, so they need marks too. Marks that are
// `set` take effect at the next `load`.
#pragma once

#include <utility>

#include "engine/kernel.hpp"

namespace sudoku::engine {

template <class Puzzles>
class MarksInLanes;

template <>
class MarksInLanes<GridRows> {
 public:
  MarksInLanes(const Kernel& /*kernel*/, const Digit* /*any*/) {}

  static const Marks* get() { return nullptr; }
  static void set(std::size_t /*lane*/, const Digit* /*puzzle*/) {}
  static void copy(std::size_t /*from*/, std::size_t /*to*/) {}
  static void load() {}
};

template <>
class MarksInLanes<std::span<const CandidateGrid>> {
 public:
  // NOLINTNEXTLINE(*-member-init): `load` writes the marks
  MarksInLanes(const Kernel& kernel, const CandidateGrid& any) : kernel_(&kernel) {
    puzzles_.fill(&any);
  }

  const Marks* get() const { return &marks_; }
  void set(std::size_t lane, const CandidateGrid& puzzle) {
    puzzles_[lane] = &puzzle;
    stale_ |= lane_bit(lane);
  }
  void copy(std::size_t from, std::size_t to) {
    puzzles_[to] = puzzles_[from];
    for (PerLane<DigitSet>& cell : marks_.cells) cell[to] = cell[from];
  }
  void load() { kernel_->load_marks(puzzles_, std::exchange(stale_, 0), marks_); }

 private:
  Marks marks_;
  PerLane<const CandidateGrid*> puzzles_;
  const Kernel* kernel_;
  LaneMask stale_ = ~LaneMask{0};
};

template <>
class MarksInLanes<std::span<const Trial>> {
 public:
  // NOLINTNEXTLINE(*-member-init)
  MarksInLanes(const Kernel& /*kernel*/, const Trial& any) {
    for (PerLane<DigitSet>& cell : marks_.cells) cell.fill(kAllDigits);
    trials_.fill(&any);
  }

  const Marks* get() const { return &marks_; }
  void set(std::size_t lane, const Trial& trial) {
    marks_.cells[std::exchange(trials_[lane], &trial)->cell][lane] = kAllDigits;
    marks_.cells[trial.cell][lane] = trial.allowed;
  }
  void copy(std::size_t from, std::size_t to) { set(to, *trials_[from]); }
  static void load() {}

 private:
  Marks marks_;
  PerLane<const Trial*> trials_;
};

}  // namespace sudoku::engine
