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

  /// Writes `wanted` puzzles, or fewer if the search gives up.
  tools::Ending write(const tools::Recipe& recipe, std::uint64_t wanted);
  /// Returns how many puzzles all calls of `write` have written.
  std::uint64_t written() const { return next_.records_before; }

 private:
  /// Where some puzzles stand in the output.
  struct Place {
    std::uint64_t page = 0;
    std::uint64_t records_before = 0;
  };
  /// The puzzles of one page.
  struct PlacedPuzzles {
    std::vector<SolvedPuzzle> puzzles;
    Place place;
  };
  /// This picks the puzzles to write from a lot's attempts.
  using Picker =
      std::function<PlacedPuzzles(const tools::Lot&, std::span<const tools::JudgedAttempt>)>;

  void write_every_attempt(const tools::Recipe& recipe, std::uint64_t wanted);
  void write_selected_attempts(const tools::Recipe& recipe, tools::Selection& selection);
  void write_lots(const tools::Recipe& recipe, std::uint64_t wanted,
                  const std::atomic<bool>& is_over, const Picker& pick);
  tools::Ending write_climbed(const tools::Recipe& recipe, tools::Selection& selection);
  /// Gives the puzzles the next page.
  PlacedPuzzles place_next(std::vector<SolvedPuzzle> puzzles);
  void answer(const PlacedPuzzles& placed, engine::Solver& solver);

  Run* run_;
  std::function<void(const Job&)> answer_;
  std::optional<tools::UsedSolutions> used_solutions_;
  /// Generated puzzles come from an input with no name.
  stream::Input no_input_;
  Place next_;
};

}  // namespace sudoku::cli
