#pragma once

#include "core/candidates.hpp"

namespace sudoku::engine {

/// Givens, and pencil marks in just one blank cell. It loads far faster than `CandidateGrid` do.
struct Trial {
  Grid givens;
  std::uint8_t cell;
  DigitSet allowed;
};

constexpr CandidateGrid candidates_of(const Trial& trial) {
  CandidateGrid candidates = sudoku::candidates_of(trial.givens);
  candidates[trial.cell] = trial.allowed;
  return candidates;
}
using sudoku::candidates_of;

}  // namespace sudoku::engine
