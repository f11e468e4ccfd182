// Shares the making of random attempts among threads, so that the result does not depend on them.
#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <variant>

#include "tools/generating/selection.hpp"

namespace sudoku::tools {

/// Some consecutive attempts, which are made together to fill the engine's lanes. The sizes of the
/// lots do not bear on which puzzles are chosen.
struct Lot {
  /// A larger lot would not fit the processor's cache.
  static constexpr std::uint64_t kLargest = 256;

  std::uint64_t first_attempt;
  std::size_t attempts;
};

/// Some consecutive puzzles of a run's result.
struct Delivery {
  /// The deliveries of a run are numbered from 0, and none is empty.
  std::uint64_t index;
  std::uint64_t puzzles_before;
  std::vector<SolvedPuzzle> puzzles;
};

/// Gives each delivery of a run its place.
class DeliveryCounter {
 public:
  Delivery next(std::vector<SolvedPuzzle> puzzles) {
    const std::uint64_t before = puzzles_;
    puzzles_ += puzzles.size();
    return {deliveries_++, before, std::move(puzzles)};
  }

 private:
  std::uint64_t deliveries_ = 0;
  std::uint64_t puzzles_ = 0;
};

/// Hands out two kinds of task to any number of threads: to make a lot, or to deliver what the
/// selection has picked. The lots go through the selection in the order of the series, whatever
/// order they are finished in.
class Schedule {
 public:
  struct Done {};
  using Task = std::variant<Lot, Delivery, Done>;

  /// `takes_every_attempt` says that no attempt can miss, so that none need be made to spare.
  Schedule(Selection& selection, DeliveryCounter& counter, bool takes_every_attempt)
      : selection_(&selection),
        counter_(&counter),
        wanted_(selection.missing()),
        takes_every_attempt_(takes_every_attempt) {}

  /// Deliveries come first, and in order. If all that is left depends on other threads' lots, this
  /// waits for them, and meanwhile calls the heartbeat.
  Task next_task(const Heartbeat& heartbeat);
  void hand_in(const Lot& lot, std::vector<JudgedPuzzle> attempts);

 private:
  std::uint64_t size_of_next_lot() const;

  std::mutex mutex_;
  std::condition_variable lot_was_handed_in_;
  Selection* selection_;
  DeliveryCounter* counter_;
  std::uint64_t wanted_;
  bool takes_every_attempt_;
  std::uint64_t attempts_handed_out_ = 0;
  std::uint64_t attempts_selected_from_ = 0;
  /// The lots that wait for an earlier one, by their first attempt.
  std::map<std::uint64_t, std::vector<JudgedPuzzle>> early_lots_;
  std::deque<Delivery> deliveries_;
};

}  // namespace sudoku::tools
