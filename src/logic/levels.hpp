// The five levels into which scores are grouped.
#pragma once

#include "logic/model/techniques.hpp"
#include "sudoku/kinds.hpp"

namespace sudoku::logic {

/// The names are in the order of `Level`.
inline constexpr auto kLevelNames =
    std::to_array<std::string_view>({"easy", "medium", "hard", "diabolical", "extreme"});

constexpr Score lowest_score_of(Level level) {
  constexpr std::array<Score, kLevelNames.size()> kLowestScores{0, 15, 25, 50, 100};
  return kLowestScores[static_cast<std::size_t>(level)];
}

constexpr Level level_of(Score score) {
  auto level = Level::kExtreme;
  while (score < lowest_score_of(level)) level = static_cast<Level>(static_cast<int>(level) - 1);
  return level;
}

constexpr std::string_view level_name(Score score) {
  return kLevelNames[static_cast<std::size_t>(level_of(score))];
}

}  // namespace sudoku::logic
