// The steps of a solution, for a person to follow. Every function here needs a puzzle with exactly
// one solution, and that solution.
#pragma once

#include <span>

#include "core/heartbeat.hpp"
#include "logic/model/step.hpp"

namespace sudoku::logic {

/// The steps from a puzzle to its solution, and the rating of the hardest.
struct Route {
  Rating rating;
  std::vector<Step> steps;
};

/// An observer is called with each round, which is the steps that one technique finds in one
/// position. It also gets that position, and the highest score of the rounds before.
using RoundObserver = std::function<void(const Position&, Score reached, const Round&)>;

/// Returns the steps that solve the puzzle. If it needs chains, the route leaves out the removals
/// that no later step relies on.
Route route_to_solution(const CandidateGrid& puzzle, const Grid& solution,
                        const Heartbeat& heartbeat = {}, const RoundObserver& observe = {});

/// Returns a step that places the next digit, after the fewest removals that it needs. There are no
/// steps if the grid is full.
std::vector<Step> steps_to_next_digit(const CandidateGrid& puzzle, const Grid& solution,
                                      const Heartbeat& heartbeat = {});

/// Returns the pencil marks that are left when the steps have been applied to the puzzle.
CandidateGrid marks_after(const CandidateGrid& puzzle, std::span<const Step> steps);

}  // namespace sudoku::logic
