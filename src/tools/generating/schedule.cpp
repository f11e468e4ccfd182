#include "tools/generating/schedule.hpp"

#include <chrono>

namespace sudoku::tools {

std::uint64_t Schedule::size_of_next_lot() const {
  if (takes_every_attempt_) return std::min(wanted_ - attempts_handed_out_, Lot::kLargest);
  // If attempts can miss, the first lot is small, so that one easy request is answered quickly.
  // Each further lot is about twice as large.
  constexpr std::uint64_t kSpareAttempts = 32;
  return std::min(kSpareAttempts + std::min(wanted_, Lot::kLargest) + attempts_handed_out_,
                  Lot::kLargest);
}

Schedule::Task Schedule::next_task(const Heartbeat& heartbeat) {
  while (true) {
    if (heartbeat) heartbeat();
    std::unique_lock lock(mutex_);
    if (!deliveries_.empty()) {
      Delivery delivery = std::move(deliveries_.front());
      deliveries_.pop_front();
      return delivery;
    }
    if (!selection_->wants_attempts()) return Done{};
    // If one thread is held up, the others may get only this far ahead of it.
    constexpr std::size_t kMostEarlyLots = 256;
    const Lot lot{attempts_handed_out_, size_of_next_lot()};
    if (lot.attempts > 0 && early_lots_.size() < kMostEarlyLots) {
      attempts_handed_out_ += lot.attempts;
      return lot;
    }
    constexpr std::chrono::milliseconds kBetweenBeats{20};
    lot_was_handed_in_.wait_for(lock, kBetweenBeats);
  }
}

void Schedule::hand_in(const Lot& lot, std::vector<JudgedPuzzle> attempts) {
  const std::scoped_lock lock(mutex_);
  early_lots_.emplace(lot.first_attempt, std::move(attempts));
  while (const auto next = early_lots_.extract(attempts_selected_from_)) {
    attempts_selected_from_ += next.mapped().size();
    std::vector<SolvedPuzzle> selected = selection_->select_attempts(next.mapped());
    if (!selected.empty()) deliveries_.push_back(counter_->next(std::move(selected)));
  }
  lot_was_handed_in_.notify_all();
}

}  // namespace sudoku::tools
