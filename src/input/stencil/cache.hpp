#pragma once

#include "input/stencil/stencil.hpp"

namespace sudoku::input {

/// Learns a stencil from the records that the general path reads, and keeps the latest one.
///
/// A period runs from the end of one record to the end of the next. If the reader is in the same
/// state at both ends, and made nothing but one sound record on the way, then any text of the same
/// shape will give the same result, and a stencil can read it.
class StencilCache {
 public:
  /// The most that a period may be, in bytes.
  static constexpr std::size_t kLongestPeriod = 16 << 10;

  const std::shared_ptr<const Stencil>& stencil() const { return stencil_; }
  Offset period_begin() const { return period_begin_; }

  /// The general path reports the record that it has read, and the text that had no effect on it.
  void set_sample(Sample sample) { sample_ = std::move(sample); }
  void forget_sample() { sample_.reset(); }
  void let_vary(Stretch stretch) {
    if (stretches_.size() < kCells) stretches_.push_back(stretch);
  }
  /// Takes back `let_vary` for the text from `offset` on.
  void fix_from(Offset offset) {
    while (!stretches_.empty() && stretches_.back().span.end > offset) stretches_.pop_back();
  }

  /// Rules out the current period, because a stencil could not repeat what happened in it.
  void spoil_period() { is_spoilt_ = true; }

  void start_period(Offset begin) {
    is_spoilt_ = false;
    period_begin_ = begin;
    stretches_.clear();
  }
  /// Tries to learn from the period that ends at the window's position, and says whether it did.
  bool learn(Window& window) {
    const Span period{period_begin_, window.at};
    if (!sample_ || is_spoilt_ || period.size() > kLongestPeriod || period.begin < window.begin())
      return false;
    // Learning is slow, so each stencil that takes nothing doubles the wait for the next.
    if (++chances_ < wait_) return false;
    chances_ = 0;
    wait_ = std::min(2 * wait_, kLongestWait);
    std::shared_ptr<const Stencil> learnt = Stencil::learn(window, period, *sample_, stretches_);
    if (learnt) stencil_ = learnt;
    return learnt != nullptr;
  }
  /// Notes that the stencil has taken records. A long run shows that learning pays.
  void note_use(std::uint64_t records) { wait_ = std::max<std::uint64_t>(wait_ / records, 1); }

 private:
  static constexpr std::uint64_t kLongestWait = 256;

  std::shared_ptr<const Stencil> stencil_;
  std::optional<Sample> sample_;
  std::vector<Stretch> stretches_;
  Offset period_begin_ = 0;
  bool is_spoilt_ = false;
  /// How many periods must pass before the next try, and how many have.
  std::uint64_t wait_ = 1;
  std::uint64_t chances_ = 0;
};

}  // namespace sudoku::input
