#pragma once

#include "cli/run/run.hpp"

namespace sudoku::cli {

/// Shares the work of `generate` among the threads. Attempts are made in lots, side by side, and
/// the first that fit are written, in order.
class Generator {
 public:
  struct Judged {
    tools::Attempt attempt;
    /// What its miss costs in patience, or 0 if it fits.
    std::uint64_t miss = 0;
  };
  /// Makes and judges `count` attempts, from number `first` on.
  using Maker =
      std::function<std::vector<Judged>(std::uint64_t first, std::size_t count, engine::Solver&)>;

  /// The run gives up when the misses in a row have cost this much.
  static constexpr std::uint64_t kPatience = 400'000;

  Generator(Run& run, std::uint64_t wanted, bool all_fit, Maker make)
      : run_(&run), make_(std::move(make)), all_fit_(all_fit), wanted_(wanted) {}

  /// Returns how many puzzles were written.
  std::uint64_t run();

 private:
  struct Lot {
    std::uint64_t index;
    std::uint64_t first_attempt;
    std::size_t attempts;
  };

  std::optional<Lot> next_lot();
  void write(const Lot& lot, std::span<const Judged> attempts);
  bool admit(std::uint64_t miss);

  Run* run_;
  Maker make_;
  bool all_fit_;
  std::uint64_t wanted_;

  std::mutex mutex_;
  std::uint64_t next_index_ = 0;
  std::uint64_t next_attempt_ = 0;
  /// These two belong to the thread whose page is next in turn.
  std::uint64_t written_ = 0;
  std::uint64_t missed_ = 0;
  std::atomic<bool> is_over_ = wanted_ == 0;
};

}  // namespace sudoku::cli
