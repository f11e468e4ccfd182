#pragma once

#include "logic/findings.hpp"

namespace sudoku::logic {

enum class Level : std::uint8_t { kEasy, kMedium, kHard, kDiabolical, kExtreme };
inline constexpr std::array<std::string_view, 5> kLevelNames{"easy", "medium", "hard", "diabolical",
                                                             "extreme"};

Level level_of(Score score);
inline std::string_view level_name(Score score) {
  return kLevelNames[static_cast<std::size_t>(level_of(score))];
}
/// "4.2"
std::string score_name(Score score);

/// The hardest step that a puzzle with one solution needs, if the easiest technique that applies is
/// always used. Equivalent puzzles get the same rating. All steps go to `steps`, if there is one.
Rating rate(const Candidates& puzzle, const Grid& solution, std::vector<Step>* steps = nullptr);

/// At most `count` of those steps.
std::vector<Step> first_steps(const Candidates& puzzle, const Grid& solution, std::uint64_t count);
/// The fewest of the first steps that place a digit. None if the grid is full.
std::vector<Step> steps_to_next_digit(const Candidates& puzzle, const Grid& solution);
/// The pencil marks that some steps leave.
Candidates marks_after(const Candidates& puzzle, const std::vector<Step>& steps);

}  // namespace sudoku::logic
