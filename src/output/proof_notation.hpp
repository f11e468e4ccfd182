// Writes the proof of a chain in the notations that the Sudoku forums use.
#pragma once

#include <string>

#include "logic/model/proof.hpp"

namespace sudoku::output {

/// Returns a clause such as "r4c7 is not 5".
std::string in_words(logic::Statement statement);

/// Returns what the proof shows, as the start of a sentence.
std::string clause_for(const logic::Proof& proof);

/// Returns the proof as lines. Static chains are in Eureka notation, as in `(3)r1c2=r1c5 -
/// (3=7)r4c5`. Dynamic ones are implications, as in `r1c2=3 -> r1c5<>3`. Cases and inner proofs are
/// indented.
std::vector<std::string> lines_of(const logic::Proof& proof);

}  // namespace sudoku::output
