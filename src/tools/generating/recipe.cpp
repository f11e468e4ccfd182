#include "tools/generating/recipe.hpp"

#include "core/names.hpp"
#include "core/random.hpp"

namespace sudoku::tools {
namespace {

std::optional<std::string> why_impossible(ClueRange range, Symmetry symmetry) {
  if (range.most < kFewestPossibleClues)
    return "no puzzle with fewer than 17 clues has just one solution";
  for (std::size_t clues = std::max(range.fewest, kFewestPossibleClues); clues <= range.most;
       ++clues) {
    if (allows_clue_count(symmetry, clues)) return std::nullopt;
  }
  return "no pattern with that symmetry has that number of clues";
}

/// Two lines of a band can trade places in any solution, so one of them needs a given.
std::optional<std::string> find_empty_lines(Cells pattern) {
  for (Unit line = 0; line < kFirstBox; ++line) {
    for (Unit other = line + 1; other % 3 != 0; ++other) {
      if ((pattern & (kInUnit[line] | kInUnit[other])).any()) continue;
      return "the pattern leaves " + unit_name(line) + " and " + unit_name(other) +
             " empty, so swapping them would always give a second solution";
    }
  }
  return std::nullopt;
}

std::optional<std::string> why_impossible(Cells pattern, ClueRange range, Symmetry symmetry) {
  const std::string size = "the pattern has " + std::to_string(pattern.size()) +
                           (pattern.size() == 1 ? " cell" : " cells");
  if (pattern.size() < kFewestPossibleClues)
    return size + ", and no puzzle with fewer than 17 clues has just one solution";
  if (!range.includes(pattern.size())) return size + ", which is not the number of clues asked for";
  if (const std::optional<Cell> cell = find_unmatched_cell(pattern, symmetry)) {
    return "the pattern lacks that symmetry: it has " + cell_name(*cell) + ", but not " +
           cell_name(image_of(*cell, symmetry));
  }
  return find_empty_lines(pattern);
}

}  // namespace

bool Recipe::needs_climbing() const {
  // Random attempts find a puzzle with 19 clues now and then, and a seed must keep those puzzles.
  constexpr std::size_t kFewestCluesAtRandom = 19;
  return pattern || (clues && clues->most < kFewestCluesAtRandom) ||
         ratings.lowest_accepted() >= logic::lowest_score_of(Level::kExtreme);
}

std::vector<Recipe> split_by_level(const Recipe& recipe) {
  std::vector<Recipe> recipes;
  for (std::size_t level = 0; level < recipe.ratings.levels.size(); ++level) {
    if (recipe.ratings.levels[level])
      recipes.emplace_back(recipe).ratings.levels.reset().set(level);
  }
  return recipes;
}

std::uint64_t seed_of_level(std::uint64_t seed, const Recipe& of_level) {
  return Random(seed, of_level.ratings.levels.to_ulong()).next();
}

std::optional<Obstacle> find_obstacle(const Recipe& recipe) {
  using Kind = Obstacle::Kind;
  if (recipe.wants_full_grids &&
      (!recipe.takes_every_attempt() || recipe.symmetry != Symmetry::kNone))
    return Obstacle{Kind::kConditionsOnFullGrids};
  if (!recipe.ratings.is_possible()) return Obstacle{Kind::kContradictoryRatings};
  const ClueRange range = recipe.clues.value_or(ClueRange{});
  std::optional<std::string> reason = recipe.pattern
                                          ? why_impossible(*recipe.pattern, range, recipe.symmetry)
                                          : why_impossible(range, recipe.symmetry);
  if (!reason) return std::nullopt;
  return Obstacle{Kind::kImpossibleGivens, std::move(*reason)};
}

}  // namespace sudoku::tools
