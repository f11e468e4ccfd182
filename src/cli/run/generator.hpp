#pragma once

#include "cli/run/job.hpp"
#include "tools/generating/generate.hpp"

namespace sudoku::cli {

/// Generates puzzles on all the threads of a run, and has them answered as they are found, just as
/// if they had been read with their solutions. Its functions must be called within `Run::work`.
class Generator {
 public:
  Generator(Run& run, std::function<void(const Job&)> answer, bool wants_new_solutions)
      : run_(&run), answer_(std::move(answer)) {
    if (wants_new_solutions) used_solutions_.emplace();
  }

  /// Returns how many puzzles it has written, which is fewer than `wanted` if it has given up.
  std::uint64_t write(const tools::Recipe& recipe, std::uint64_t wanted);

 private:
  void write_attempts(const tools::Recipe& recipe, tools::Selection& selection);
  void write_climbed(const tools::Recipe& recipe, tools::Selection& selection);
  /// Makes the puzzles the next records of the run. The threads must take turns at this.
  void fill(stream::Parcel& parcel, std::span<const SolvedPuzzle> puzzles);

  Run* run_;
  std::function<void(const Job&)> answer_;
  std::optional<tools::UsedSolutions> used_solutions_;
  /// Generated puzzles come from an input with no name.
  stream::Input no_input_;
  std::uint64_t next_page_ = 0;
  std::uint64_t records_ = 0;
};

}  // namespace sudoku::cli
