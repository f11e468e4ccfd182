#include "tools/generating/climb.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/puzzles.hpp"
#include "tools/flaws.hpp"

namespace sudoku::test {

TEST_CASE("a transformation that keeps a symmetry keeps it, and moves the cells", "[tools]") {
  Rig rig;
  Random random(1, 0);
  for (std::size_t kind = 0; kind < tools::kSymmetryNames.size(); ++kind) {
    const auto symmetry = static_cast<Symmetry>(kind);
    const auto [puzzle, solution] =
        tools::make_attempts({.symmetry = symmetry}, 0, 1, rig.solver())[0];
    std::set<std::array<std::uint8_t, kCells>> origins;
    for (std::size_t i = 0; i < 30; ++i) {
      const auto transform = tools::draw_transformation_keeping(symmetry, random);
      CHECK_FALSE(tools::test_symmetry(transform(puzzle), symmetry));
      CHECK(is_solution_of(transform(solution), transform(puzzle)));
      origins.insert(transform.origins());
    }
    CHECK(origins.size() > 10);
  }
}

TEST_CASE("a climb skips the puzzles that are excluded", "[tools]") {
  const tools::Recipe recipe{.seed = 2, .clues = tools::ClueRange{20, 20}};
  const auto first_form = [&](const std::optional<Grid>& excluded) {
    Rig rig;
    tools::Climber climber(recipe, rig.solver());
    if (excluded) climber.exclude(*excluded);
    std::vector<SolvedPuzzle> found;
    while (found.empty()) found = climber.take_round();
    return equivalence::Minlex()(found[0].puzzle);
  };
  const Grid first = first_form({});
  CHECK(first == first_form({}));
  CHECK(first != first_form(first));
}

}  // namespace sudoku::test
