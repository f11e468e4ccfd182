#include <set>

#include "support/catch.hpp"
#include "support/puzzles.hpp"
#include "tools/flaws.hpp"
#include "tools/generating/generate.hpp"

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

TEST_CASE("a climb does not repeat a puzzle that a random attempt has found", "[tools]") {
  const tools::Recipe recipe{.seed = 2, .clues = tools::ClueRange{20, 20}};
  const auto first_climbed = [&](std::span<const tools::JudgedAttempt> attempts) {
    Rig rig;
    tools::Selection selection(recipe, attempts.size() + 1);
    selection.select_attempts(attempts);
    Grid form{};
    tools::climb_for_rest(recipe, selection, rig.solver(),
                          [&](auto found, const auto* /*closest*/) {
                            if (!found.empty()) form = equivalence::Minlex()(found[0].puzzle);
                          });
    return form;
  };
  const Grid first = first_climbed({});
  CHECK(first == first_climbed({}));
  const Grid next = first_climbed(std::array{tools::JudgedAttempt{{first, {}}, tools::Fit::kFits}});
  CHECK((count_givens(next) == 20 && next != first));
}

}  // namespace sudoku::test
