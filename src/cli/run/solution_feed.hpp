#pragma once

#include "cli/run/run.hpp"
#include "cli/settings.hpp"
#include "stream/record_stream.hpp"

namespace sudoku::cli {

/// Reads the file of `--solutions` in step with the puzzles, and gives each puzzle its solution.
class SolutionFeed {
 public:
  explicit SolutionFeed(const Settings& settings);

  /// Supplies the solutions of one chunk. Any thread may call it, and waits for the earlier chunks.
  void supply(std::uint64_t chunk, input::Batch& batch);
  /// Reports it if the two files differ in length, or if this one could not be read.
  void finish(Run& run, Tally& totals);

 private:
  /// Returns the next record of the file, or null after the last.
  const input::Record* next();

  std::vector<stream::Input> inputs_;
  stream::SerialClock unused_clock_;
  stream::RecordStream records_;
  stream::Turnstile turns_;
  stream::Parcel parcel_;
  std::size_t position_ = 0;
  std::uint64_t taken_ = 0;
  std::vector<input::Fault> warnings_;
  std::optional<std::string> error_;
};

}  // namespace sudoku::cli
