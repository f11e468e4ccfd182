#pragma once

#include <array>

#include "sudoku/kinds.hpp"

namespace sudoku {

/// The names are in the order of `Status`.
inline constexpr auto kStatusNames = std::to_array<std::string_view>(
    {"ok", "invalid", "unsolvable", "multiple", "wrong-solution", "clue-count", "not-minimal",
     "duplicate", "difficulty", "symmetry", "wrong-field"});

/// Returns the status of a puzzle that must have exactly one solution.
constexpr Status status_for_solutions(std::uint64_t count) {
  if (count == 0) return Status::kUnsolvable;
  return count == 1 ? Status::kOk : Status::kMultiple;
}

}  // namespace sudoku
