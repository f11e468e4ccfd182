// Puts a step of a solution into English.
#pragma once

#include <string>

#include "logic/model/step.hpp"

namespace sudoku::output {

/// Returns what an effect concludes, such as "r1c4 and r1c5 cannot be 3; r2c2 is 7".
std::string conclusions_of(const logic::Effect& effect);

/// Returns one sentence with the step's reason and its conclusions. A chain's proof is not part of
/// it: see `proof_notation.hpp`.
std::string sentence_for(const logic::Step& step);

/// Returns the name of the step's technique. A chain's score depends on its length, so that is
/// added.
std::string technique_of(const logic::Step& step);

}  // namespace sudoku::output
