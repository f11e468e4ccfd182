#pragma once

#include <memory>
#include <utility>

#include "core/bits.hpp"
#include "engine/kernel.hpp"

namespace sudoku::engine {

/// For each set of placements, a mask of those through the triad that divides it most evenly.
inline constexpr auto kDividingTriad = [] {
  std::array<std::array<DigitSet, kBlock>, 1U << kPlacements> masks{};
  for (unsigned set = 0; set < masks.size(); ++set) {
    int best_balance = 0;
    for (std::size_t triad = 0; triad < kSide; ++triad) {
      const auto [first, second] = kPlacementsOfTriad[triad % 3][triad / 3];
      const int inside = std::popcount(set & (1U << first | 1U << second));
      const int balance = inside * (std::popcount(set) - inside);
      if (balance <= best_balance) continue;
      best_balance = balance;
      masks[set] = {};
      masks[set][first] = masks[set][second] = kAllDigits;
    }
  }
  return masks;
}();

/// A depth-first search in each lane: the node that it works on, and a stack of the ways that it
/// has not tried yet.
class LaneStacks {
 public:
  // The stacks stay uninitialised, so that only the pages in use are ever touched. But
  // `backtrack` reads the node below an empty stack too.
  explicit LaneStacks(const Kernel& kernel)
      : kernel_(&kernel), storage_(std::make_unique_for_overwrite<Storage>()) {
    std::fill_n(storage_->begin(), kLanes, Node{});
  }

  const Kernel& kernel() const { return *kernel_; }
  LaneMask active() const { return active_; }
  const NodeRack& nodes() const { return nodes_; }
  /// The height of the lane's stack, with the nodes that other lanes have taken from it.
  std::size_t depth(std::size_t lane) const {
    return static_cast<std::size_t>(tops_[lane] - storage_->data()) / kLanes;
  }
  std::size_t untried(std::size_t lane) const {
    return static_cast<std::size_t>(tops_[lane] - bottoms_[lane]) / kLanes;
  }

  void start(std::size_t lane, const Node& root) {
    active_ |= lane_bit(lane);
    tops_[lane] = bottoms_[lane] = &(*storage_)[lane];
    nodes_.set(lane, root);
  }
  void stop(LaneMask lanes) { active_ &= ~lanes; }

  /// Advances every lane. `settle` gets the verdicts, and returns the lanes that are done with
  /// their nodes. Those go back, or stop if they cannot. The other stalled ones guess, and tell
  /// `on_guess`.
  template <class Settle, class OnGuess>
  void take_round(const Marks* marks, Aim aim, const Settle& settle, const OnGuess& on_guess) {
    kernel_->advance(nodes_, marks, active_, aim, verdicts_);
    const LaneMask done = settle(std::as_const(verdicts_));
    LaneMask exhausted = 0;
    for (const std::size_t lane : Bits(done)) exhausted |= LaneMask{!backtrack(lane)} << lane;
    stop(exhausted);
    for (const std::size_t lane : Bits(verdicts_.stalled & ~done)) {
      guess(lane, verdicts_, lane);
      on_guess(lane);
    }
  }

  /// Each idle lane takes the shallowest node of the lane that has most left to try, and tells
  /// `on_help` both lanes.
  template <class OnHelp>
  void share_out(const OnHelp& on_help) {
    for (const std::size_t idle : Bits(~active_)) {
      std::size_t busiest = 0;
      std::size_t most = 0;
      for (const std::size_t lane : Bits(active_)) {
        busiest = untried(lane) > most ? lane : busiest;
        most = std::max(most, untried(lane));
      }
      if (most == 0) return;
      start(idle, take_shallowest(busiest));
      on_help(idle, busiest);
    }
  }

  /// `judged_in` is the lane in which the node stalled. The guess is that the digit is in one triad
  /// of a line, and what is left to try is that it is not.
  [[gnu::always_inline]] void guess(std::size_t lane, const Verdicts& verdicts,
                                    std::size_t judged_in) {
    const std::size_t band = verdicts.band[judged_in];
    const Block digit = Block{} + verdicts.digit[judged_in];
    const Block inside =
        digit & std::bit_cast<Block>(kDividingTriad[verdicts.placements[judged_in]]);
    Node& other_way = *(tops_[lane] += kLanes);
    other_way = nodes_.get(lane);
    other_way[band] = nodes_.at(band, lane) & ~inside;
    nodes_.at(band, lane) &= ~digit | inside;
  }
  const Node& take_shallowest(std::size_t lane) { return *(bottoms_[lane] += kLanes); }

 private:
  /// Returns false if the lane had nothing to go back to. Its node is then meaningless.
  [[gnu::always_inline]] bool backtrack(std::size_t lane) {
    const bool has_untried = tops_[lane] != bottoms_[lane];
    nodes_.set(lane, *tops_[lane]);
    tops_[lane] -= kLanes * std::size_t{has_untried};  // no branch: it would be unpredictable
    return has_untried;
  }

  /// Each guess on a stack fixes a line for one digit in one band, and two lines fix the third.
  static constexpr std::size_t kMaxDepth = kBands * kSide * 2;
  /// The stacks are interleaved, so that their shallow ends share pages: depth, then lane.
  using Storage = std::array<Node, (1 + kMaxDepth) * kLanes>;

  NodeRack nodes_;
  Verdicts verdicts_{};
  const Kernel* kernel_;
  std::unique_ptr<Storage> storage_;
  /// A lane's untried nodes are those above its bottom, up to its top.
  PerLane<Node*> tops_{};
  PerLane<Node*> bottoms_{};
  LaneMask active_ = 0;
};

}  // namespace sudoku::engine
