#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/heartbeat.hpp"
#include "engine/wide/wide_search.hpp"

namespace sudoku::engine {

/// The engine's front door, for one thread at a time. Outcomes do not depend on the vector kernel,
/// the cores or the other puzzles of a batch; only `guesses` may, and the solutions of a goal that
/// `takes_any`.
class Solver {
 public:
  /// A visitor is shown some solutions, and returns whether the search should go on.
  using Visitor = std::function<bool(std::span<const Grid> solutions)>;

  /// Without a kernel, everything goes to the plain solver.
  Solver(const Kernel* kernel, Cores& cores);

  /// It is called now and then during a long search, on the caller's thread.
  void set_heartbeat(Heartbeat heartbeat) { heartbeat_ = std::move(heartbeat); }

  /// An outcome for each puzzle. An earlier result can be given back as `room` for them.
  Outcomes search(std::span<const Grid> puzzles, Goal goal, Outcomes room = {});
  Outcomes search(std::span<const CandidateGrid> puzzles, Goal goal, Outcomes room = {});
  Outcomes search(std::span<const Trial> puzzles, Goal goal, Outcomes room = {});

  /// The same in two parts, so that quick answers need not wait for the puzzles that take long.
  /// `start` leaves those unfinished.
  template <class Puzzle>
  Outcomes start(std::span<const Puzzle> puzzles, Goal goal, Outcomes outcomes);
  void finish(const CandidateGrid& puzzle, Goal goal, Outcome& outcome);

  /// Shows `visit` up to `limit` solutions, some at a time, in bounded memory.
  void list(const CandidateGrid& puzzle, std::uint64_t limit, const Visitor& visit);

  /// Over all searches so far.
  std::uint64_t guesses() const { return guesses_; }

 private:
  template <class Puzzle>
  Outcomes search_each(std::span<const Puzzle> puzzles, Goal goal, Outcomes outcomes);
  /// These fill in the count and the guesses, and show `visit` the solutions that the goal keeps.
  /// They start afresh, and `seen` is how many solutions a lane came across before it gave up.
  Outcome search_afresh(const CandidateGrid& puzzle, Goal goal, std::uint64_t seen,
                        const Visitor& visit);
  Outcome search_wide_and_learn(const Kernel& kernel, const CandidateGrid& puzzle, Goal goal,
                                std::uint64_t seen, const Visitor& visit);

  /// Nothing for the plain solver.
  std::optional<LaneStacks> lanes_;
  Cores* cores_;
  Teams teams_;
  Heartbeat heartbeat_;
  std::uint64_t guesses_ = 0;
};

}  // namespace sudoku::engine
