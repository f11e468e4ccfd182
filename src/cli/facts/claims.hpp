// Compares what a record says about its puzzle with the fact.
#pragma once

#include "cli/facts/table.hpp"

namespace sudoku::cli {

/// It allows for the ways in which people and programs write the same value.
bool is_true_claim(std::string_view claim, const Fact& fact, const output::Value& truth);
/// The reason for `wrong-field`.
std::string false_claim(std::string_view name, std::string_view claim, const output::Value& truth);

}  // namespace sudoku::cli
