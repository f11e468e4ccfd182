#pragma once

#include "core/candidates.hpp"

namespace sudoku::engine {

/// A puzzle of givens in which one blank cell is limited to some digits. `minimize` asks in this
/// way whether a cell could hold another digit. The engine loads a trial far faster than a
/// `CandidateGrid`.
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
