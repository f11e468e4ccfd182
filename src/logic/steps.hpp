// The steps of a solution, for a person to follow.
#pragma once

#include <span>

#include "logic/rating.hpp"

namespace sudoku::logic {

struct Route {
  Rating rating;
  std::vector<Step> steps;
};
/// Where chains are used, it leaves out the removals that nothing later relies on.
Route route_to_solution(const CandidateGrid& puzzle, const Grid& solution,
                        const Question& question = {});

/// The fewest of the first steps that place a digit. None if the grid is full.
std::vector<Step> steps_to_next_digit(const CandidateGrid& puzzle, const Grid& solution,
                                      const Question& question = {});

/// The pencil marks that some steps leave.
CandidateGrid marks_after(const CandidateGrid& puzzle, std::span<const Step> steps);

}  // namespace sudoku::logic
