// How a record can fare, and the one place where that becomes an exit status.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace sudoku::cli {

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
};
inline constexpr std::array<std::string_view, 9> kStatusWords{
    "ok",         "invalid",     "unsolvable", "multiple",  "wrong-solution",
    "clue-count", "not-minimal", "duplicate",  "difficulty"};
constexpr std::string_view word_for(Status status) {
  return kStatusWords[static_cast<std::size_t>(status)];
}

enum class Exit : std::uint8_t { kSuccess = 0, kPuzzleFailed = 1, kTrouble = 2 };

/// Ends the run with its message and `Exit::kTrouble`.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Tally {
  std::array<std::uint64_t, kStatusWords.size()> by_status{};
  std::uint64_t verified_solutions = 0;
  std::uint64_t full_grids = 0;
  std::uint64_t input_errors = 0;
  std::uint64_t guesses = 0;

  std::uint64_t& operator[](Status status) { return by_status[static_cast<std::size_t>(status)]; }
  std::uint64_t operator[](Status status) const {
    return by_status[static_cast<std::size_t>(status)];
  }

  std::uint64_t records() const {
    std::uint64_t sum = 0;
    for (const std::uint64_t count : by_status) sum += count;
    return sum;
  }
  void add(const Tally& other) {
    for (std::size_t i = 0; i < by_status.size(); ++i) by_status[i] += other.by_status[i];
    verified_solutions += other.verified_solutions;
    full_grids += other.full_grids;
    input_errors += other.input_errors;
    guesses += other.guesses;
  }
  Exit exit() const {
    if (input_errors > 0 || (*this)[Status::kInvalid] > 0) return Exit::kTrouble;
    return records() == (*this)[Status::kOk] ? Exit::kSuccess : Exit::kPuzzleFailed;
  }
};

}  // namespace sudoku::cli
