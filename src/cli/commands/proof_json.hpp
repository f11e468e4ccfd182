#pragma once

#include <string>

#include "logic/model/proof.hpp"

namespace sudoku::cli {

/// docs/explaining.md describes it.
std::string proof_as_json(const logic::Proof& proof);

}  // namespace sudoku::cli
