// Proofs as the forums write them.
#pragma once

#include <string>

#include "logic/model/proof.hpp"

namespace sudoku::logic {

/// What the proof shows, to start a sentence.
std::string clause_for(const Proof& proof);

/// Static chains are in Eureka notation, as in `(3)r1c2=r1c5 - (3=7)r4c5`. Dynamic ones are
/// implications, as in `r1c2=3 -> r1c5<>3`. Cases and inner proofs are indented.
std::vector<std::string> lines_of(const Proof& proof);

}  // namespace sudoku::logic
