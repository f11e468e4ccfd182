#pragma once

#include "cli/args/settings.hpp"
#include "cli/run/run.hpp"
#include "stream/record_stream.hpp"

namespace sudoku::cli {

/// Reads the file of `--solutions` in step with the puzzles, and gives each puzzle its answer.
class SolutionFeed {
 public:
  explicit SolutionFeed(const Settings& settings);

  /// For each chunk, from any thread. It waits until the earlier chunks have had theirs.
  void supply(std::uint64_t chunk, input::Batch& batch);
  /// Says so if the lengths differ, or if the file could not be read.
  void finish(Run& run, Tally& totals);

 private:
  /// Null after the last.
  const input::Record* next();

  std::vector<stream::Input> inputs_;
  stream::SerialClock unused_clock_;
  stream::RecordStream records_;
  stream::Turnstile turns_;
  stream::Parcel parcel_;
  std::size_t position_ = 0;
  std::uint64_t taken_ = 0;
  std::optional<std::string> error_;
};

}  // namespace sudoku::cli
