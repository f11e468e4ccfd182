#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sudoku::output {

/// The outcome for one record. docs/output.md says what each status means.
enum class Status : std::uint8_t {
  kOk,
  kInvalid,
  kUnsolvable,
  kMultiple,
  kWrongSolution,
  kClueCount,
  kNotMinimal,
  kDuplicate,
  kDifficulty,
  kSymmetry,
  kWrongField,
};
/// The names are in the order of `Status`.
inline constexpr auto kStatusNames = std::to_array<std::string_view>(
    {"ok", "invalid", "unsolvable", "multiple", "wrong-solution", "clue-count", "not-minimal",
     "duplicate", "difficulty", "symmetry", "wrong-field"});

constexpr std::string_view status_name(Status status) {
  return kStatusNames[static_cast<std::size_t>(status)];
}

/// Returns the status of a puzzle that must have exactly one solution.
constexpr Status status_for_solutions(std::uint64_t count) {
  if (count == 0) return Status::kUnsolvable;
  return count == 1 ? Status::kOk : Status::kMultiple;
}

}  // namespace sudoku::output
