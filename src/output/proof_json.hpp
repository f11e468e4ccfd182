#pragma once

#include <string>

#include "logic/model/proof.hpp"

namespace sudoku::output {

/// Returns the proof of a chain as a JSON object. docs/explaining.md describes its members.
std::string proof_as_json(const logic::Proof& proof);

}  // namespace sudoku::output
