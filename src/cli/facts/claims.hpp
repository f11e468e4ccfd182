// A claim is the text of a record's field that `--verify` compares with a fact.
#pragma once

#include "cli/facts/table.hpp"

namespace sudoku::cli {

/// Returns whether the claim states the truth. It allows for the many ways in which people and
/// programs write the same value.
bool is_true_claim(std::string_view claim, const output::Value& truth, Fact::Match match);
/// Returns the reason that is given for a false claim in the field `name`.
std::string false_claim(std::string_view name, std::string_view claim, const output::Value& truth);

}  // namespace sudoku::cli
