// Draws the steps of a solution on the grid of candidates.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "logic/model/step.hpp"

namespace sudoku::output {

struct CaptionedPicture {
  std::string svg;
  /// The caption may be empty.
  std::string caption;
};

/// Some consecutive steps, and the pictures that show them. That is a run of singles in one
/// picture, or one other step. A dynamic chain has a picture for each of its branches.
struct Scene {
  /// The number of the first step, counted from 1.
  std::size_t first_number;
  std::span<const logic::Step> steps;
  std::vector<CaptionedPicture> pictures;
};

/// Divides the steps into scenes. They start from the position `start`, in which `givens` are the
/// puzzle's own digits.
std::vector<Scene> scenes_of(const CandidateGrid& start, Cells givens,
                             std::span<const logic::Step> steps);

}  // namespace sudoku::output
