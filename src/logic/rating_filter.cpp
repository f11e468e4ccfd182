#include "logic/rating_filter.hpp"

#include "text/words.hpp"

namespace sudoku::logic {
namespace {

struct Known {
  std::string_view key;
  Score lowest;
  /// Chains have no highest score, but a rating can stop early only below this.
  Score highest = lowest;
};

constexpr auto kKnown = std::to_array<Known>({
    {"none", 0},
    {"last-cell", 10},
    {"hidden-single-in-a-box", 12},
    {"hidden-single-in-a-line", 15},
    {"direct-pointing", 17},
    {"direct-claiming", 19},
    {"direct-hidden-pair", 20},
    {"naked-single", 23},
    {"direct-hidden-triple", 25},
    {"pointing", 26},
    {"claiming", 28},
    {"naked-pair", 30},
    {"x-wing", 32},
    {"hidden-pair", 34},
    {"naked-triple", 36},
    {"swordfish", 38},
    {"hidden-triple", 40},
    {"xy-wing", 42},
    {"xyz-wing", 44},
    {"unique-rectangle", 45, 49},
    {"unique-loop", 46, 54},
    {"naked-quad", 50},
    {"jellyfish", 52},
    {"hidden-quad", 54},
    {"bivalue-universal-grave", 56, 61},
    {"aligned-pair-exclusion", 62},
    {"x-chain", 65, 79},
    {"xy-loop", 65, 79},
    {"alternating-chain", 70, 84},
    {"aligned-triplet-exclusion", 75},
    {"nishio", 75, 89},
    {"multiple-forcing-chain", 80, 94},
    {"dynamic-forcing-chain", 85, 104},
    {"dynamic-forcing-chain-plus", 90, 109},
    {"nested-forcing-chain", 95, kStuck - 1},
    {"exhaustive-search", kStuck},
});

constexpr auto kKeys = [] {
  std::array<std::string_view, kKnown.size()> keys;
  std::ranges::transform(kKnown, keys.begin(), &Known::key);
  return keys;
}();

}  // namespace

std::span<const std::string_view> technique_keys() { return kKeys; }

std::string key_for(std::string_view technique) {
  std::string key(technique);
  for (char& symbol : key) {
    if (text::is_letter(symbol)) symbol |= 0x20;
    if (symbol == ' ' || symbol == '_') symbol = '-';
  }
  return key;
}

bool RatingFilter::may_accept(Score score) const {
  const auto has_score = [&](std::size_t i) {
    return score >= kKnown[i].lowest && score <= kKnown[i].highest;
  };
  return score >= lowest && score <= highest &&
         (levels.none() || levels[static_cast<std::size_t>(level_of(score))]) &&
         (techniques.empty() || std::ranges::any_of(techniques, has_score));
}

bool RatingFilter::accepts(Rating rating) const {
  const auto is_it = [&](std::size_t i) { return kKnown[i].key == key_for(rating.technique); };
  return may_accept(rating.score) &&
         (techniques.empty() || (rating.is_exact && std::ranges::any_of(techniques, is_it)));
}

bool RatingFilter::is_possible() const {
  return std::ranges::any_of(kKnown, [&](const Known& known) {
    for (Score score = known.lowest; score <= known.highest; ++score) {
      if (accepts({score, known.key})) return true;
    }
    return false;
  });
}

Question RatingFilter::question() const {
  // The lowest score from which all up to `end` get one answer. To accept by technique takes the
  // whole rating.
  const auto alike_up_to = [&](Score end) {
    if (!techniques.empty() && may_accept(end)) return kStuck + 1;
    while (end > 0 && may_accept(end - 1) == may_accept(end)) --end;
    return end;
  };
  return {.settled_from = alike_up_to(kStuck), .alike_from = alike_up_to(kMostForTrials)};
}

}  // namespace sudoku::logic
