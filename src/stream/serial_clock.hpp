#pragma once

#include <atomic>
#include <chrono>

namespace sudoku::stream {

/// Adds up the time spent in stages that only one thread can be in. However many cores there are,
/// a run takes at least as long as the longest of them, and their sum errs on the safe side.
class SerialClock {
  using Clock = std::chrono::steady_clock;

 public:
  /// Counts its own lifetime.
  class Stage {
   public:
    explicit Stage(SerialClock& clock) : clock_(&clock) {}
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() { clock_->ticks_ += (Clock::now() - start_).count(); }

   private:
    SerialClock* clock_;
    Clock::time_point start_ = Clock::now();
  };

  double seconds() const { return std::chrono::duration<double>(Clock::duration(ticks_)).count(); }

 private:
  std::atomic<Clock::rep> ticks_ = 0;
};

}  // namespace sudoku::stream
