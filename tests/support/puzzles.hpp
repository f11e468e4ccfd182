#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "engine/solver.hpp"
#include "tools/generating/attempts.hpp"

namespace sudoku::test {

inline const std::string kPuzzle =
    "000010000301400860900500200700160000020805010000097004003004006048006907000080000";
inline const std::string kDotted =
    "....1....3.14..86.9..5..2..7..16.....2.8.5.1.....97..4..3..4..6.48..69.7....8....";
inline const std::string kSolution =
    "452618379371429865986573241734162598629845713815397624293754186148236957567981432";
/// `kSolution` without a rectangle of four cells, which can be filled in two ways.
inline const std::string kTwoSolutions =
    "45.6.837937.4.9865986573241734162598629845713815397624293754186148236957567981432";
inline const std::string kClashing = "55" + std::string(79, '.');
inline const std::string kEmpty(81, '.');
/// By Arto Inkala. It needs nested forcing chains.
inline const std::string kExtreme =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

Grid grid_of(std::string_view text);
/// From 81 characters, or 729 for pencil marks.
CandidateGrid puzzle_of(std::string_view text);
/// Written apart from everything in src/, so that it shares no mistake with it.
bool is_solution_of(const Grid& solution, const Grid& puzzle);
/// By the plain solver.
std::vector<Grid> solutions_of(const CandidateGrid& puzzle, std::size_t limit);

/// A solver with the cores that it needs.
class Rig {
 public:
  explicit Rig(const engine::Kernel* kernel = engine::supported_kernels().front(),
               std::size_t cores = 1)
      : cores_(cores), solver_(kernel, cores_) {}

  engine::Solver& solver() { return solver_; }
  engine::Outcome search(const Grid& puzzle, engine::Goal goal) {
    return solver_.search({&puzzle, 1}, goal)[0];
  }
  /// Returns the outcome, and the number of guesses that it took.
  std::pair<engine::Outcome, std::uint64_t> measure(const CandidateGrid& puzzle,
                                                    engine::Goal goal) {
    const std::uint64_t before = solver_.guesses();
    const engine::Outcome outcome = solver_.search({&puzzle, 1}, goal)[0];
    return {outcome, solver_.guesses() - before};
  }

 private:
  engine::Cores cores_;
  engine::Cores::Claim claim_{cores_};
  engine::Solver solver_;
};

std::vector<SolvedPuzzle> minimal_puzzles(std::size_t count, std::uint64_t seed);
/// Unique, with several solutions, unsolvable, clashing, full and empty, in turn.
std::vector<Grid> assorted_grids(std::size_t count, std::uint64_t seed);
/// Takes out the first so many givens.
Grid without_givens(Grid puzzle, std::size_t count);

}  // namespace sudoku::test
