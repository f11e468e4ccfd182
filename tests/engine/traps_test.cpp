#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"
#include "tools/transformation.hpp"

namespace sudoku::test {

// This many guesses take less than 20 ms; docs/engine.md has the figures.
constexpr std::uint64_t kMostGuesses = 6000;

TEST_CASE("traps and their shuffles are decided in few guesses", "[engine]") {
  tools::Random random(13, 0);
  Rig rig;
  std::size_t traps = 0;
  for (const std::string& line : split(content_of(SUDOKU_TESTS "/engine/traps.txt"))) {
    if (line.starts_with('#')) continue;
    ++traps;
    std::vector<Grid> grids{grid_of(line.substr(0, kCells))};
    while (grids.size() < 24) grids.push_back(tools::Transformation::draw(random)(grids[0]));
    for (const std::uint64_t limit : {1U, 2U}) {
      for (const engine::Outcome& outcome :
           rig.solver().search(grids, {.limit = limit, .keep = limit})) {
        CAPTURE(line, limit);
        CHECK(outcome.count == std::min<std::uint64_t>(limit, std::stoul(line.substr(kCells))));
        CHECK(outcome.guesses <= kMostGuesses);
      }
    }
  }
  CHECK(traps >= 15);
}

}  // namespace sudoku::test
