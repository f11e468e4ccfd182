#pragma once

#include <bitset>
#include <span>

#include "logic/rating.hpp"

namespace sudoku::logic {

/// Of all techniques, easiest first: in lower case, with hyphens for spaces.
std::span<const std::string_view> technique_keys();
std::string key_for(std::string_view technique);

/// The ratings that a user will accept. Each kind of wish narrows the others down.
struct RatingFilter {
  /// By `Level`. None means that any will do, and so for the techniques.
  std::bitset<kLevelNames.size()> levels;
  Score lowest = 0;
  Score highest = kStuck;
  /// Positions in `technique_keys`.
  std::vector<std::size_t> techniques;

  bool is_set() const {
    return levels.any() || lowest > 0 || highest < kStuck || !techniques.empty();
  }
  bool accepts(Rating rating) const;
  /// Whether any puzzle could be accepted.
  bool is_possible() const;
  /// The least that a rating must find out.
  Question question() const;

 private:
  bool may_accept(Score score) const;
};

}  // namespace sudoku::logic
