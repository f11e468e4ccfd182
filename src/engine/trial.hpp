#pragma once

#include "core/candidates.hpp"

namespace sudoku::engine {

/// Givens, and pencil marks in just one blank cell. It loads far faster than `Candidates` do.
struct Trial {
  Grid givens;
  std::uint8_t cell;
  DigitSet allowed;
};

constexpr Candidates candidates_of(const Trial& trial) {
  Candidates candidates = sudoku::candidates_of(trial.givens);
  candidates[trial.cell] = trial.allowed;
  return candidates;
}
using sudoku::candidates_of;

}  // namespace sudoku::engine
