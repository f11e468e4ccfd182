#pragma once

#include <functional>

#include "logic/model/findings.hpp"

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

inline constexpr Rating kExhaustiveSearch{kStuck, "exhaustive search"};
/// No puzzle that dynamic chains on singles can finish scores more.
inline constexpr Score kMostForTrials = 99;

/// How much the caller wants to know. The less, the sooner a rating ends, and is then not exact.
struct Question {
  /// All scores from this one on get the same answer.
  Score settled_from = kStuck + 1;
  /// So do those from this one to `kMostForTrials`.
  Score alike_from = kStuck + 1;
  /// Called now and then during a long search.
  std::function<void()> heartbeat;
};

/// The hardest step that a puzzle with one solution needs, if the easiest technique that applies is
/// always used. Equivalent puzzles get the same rating.
Rating rate(const CandidateGrid& puzzle, const Grid& solution, const Question& question = {});

/// Sudoku Explainer's EP and ED: the hardest step up to the first digit, and the first step.
struct Opening {
  Score pearl = 0;
  Score diamond = 0;
};
Opening rate_opening(const CandidateGrid& puzzle, const Grid& solution,
                     const Question& question = {});

/// In tenths. Each round of steps adds its score, times the open cells for each that it changes.
std::uint64_t effort_for(const CandidateGrid& puzzle, const Grid& solution,
                         const Question& question = {});

}  // namespace sudoku::logic
