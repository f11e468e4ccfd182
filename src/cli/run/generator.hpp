#pragma once

#include "cli/run/run.hpp"
#include "tools/generating/generate.hpp"

namespace sudoku::cli {

/// Generates puzzles on all the threads of a run, and writes them as they are found. Its functions
/// must be called within `Run::work`.
class Generator {
 public:
  explicit Generator(Run& run) : run_(&run) {}

  /// Returns how many puzzles it has written, which is fewer than `wanted` if it has given up.
  std::uint64_t write(const tools::Recipe& recipe, std::uint64_t wanted);

 private:
  void write_attempts(const tools::Recipe& recipe, tools::Selection& selection);
  void write_climbed(const tools::Recipe& recipe, tools::Selection& selection);

  Run* run_;
  std::uint64_t next_page_ = 0;
};

}  // namespace sudoku::cli
