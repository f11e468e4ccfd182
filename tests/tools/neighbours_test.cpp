#include "tools/neighbours/neighbours.hpp"

#include <set>

#include "core/rules.hpp"
#include "equivalence/minlex.hpp"
#include "sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

/// Returns every grid that obeys the rules and differs from the parent in that way. It decides the
/// cells one by one, and shares no code with the product's search.
std::vector<Grid> changed_grids(const Grid& parent, tools::Change change) {
  struct Partial {
    Grid grid;
    Cell next;
    std::size_t minus;
    std::size_t plus;
  };
  std::vector<Grid> grids;
  for (std::vector<Partial> stack{{parent, 0, change.minus, change.plus}}; !stack.empty();) {
    const Partial partial = stack.back();
    stack.pop_back();
    if (partial.minus + partial.plus == 0 && !find_clash(partial.grid))
      grids.push_back(partial.grid);
    for (Cell cell = partial.next; cell < kCells && partial.minus + partial.plus > 0; ++cell) {
      for (Digit digit = 0; digit <= kSide; ++digit) {
        const std::size_t gone = parent[cell] != kBlank ? 1 : 0;
        const std::size_t added = digit != kBlank ? 1 : 0;
        if (digit == parent[cell] || gone > partial.minus || added > partial.plus ||
            (change.keeps_cells && gone != added))
          continue;
        stack.push_back({partial.grid, cell + 1, partial.minus - gone, partial.plus - added});
        stack.back().grid[cell] = digit;
      }
    }
  }
  return grids;
}

std::vector<Grid> listed_neighbours(const Grid& parent, const tools::Neighbourhood& wanted,
                                    engine::Solver& solver) {
  std::vector<Grid> listed;
  tools::NeighbourSearch search({&parent, 1}, wanted, solver);
  bool are_solved = true;
  const bool is_complete = search.list_next([&](const SolvedPuzzle& found) {
    are_solved = are_solved && is_solution_of(found.solution, found.puzzle);
    listed.push_back(found.puzzle);
  });
  CHECK((is_complete && are_solved));
  return listed;
}

void compare_with_trying_all(const Grid& parent, tools::Change change) {
  CAPTURE(to_string(parent), change.minus, change.plus, change.keeps_cells);
  Rig rig;
  equivalence::Minlex minlex;
  const std::vector<Grid> grids = changed_grids(parent, change);
  const engine::Outcomes outcomes = rig.solver().search(grids, {.limit = 2});
  std::set<Grid> unique;
  std::set<Grid> forms;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    if (outcomes[i].count != 1) continue;
    unique.insert(grids[i]);
    forms.insert(minlex(grids[i]));
  }
  forms.erase(minlex(parent));

  const std::vector<Grid> listed = listed_neighbours(parent, {change}, rig.solver());
  std::set<Grid> listed_forms;
  for (const Grid& puzzle : listed) listed_forms.insert(minlex(puzzle));
  CHECK(listed.size() == forms.size());
  CHECK((listed_forms == forms));
  CHECK(std::ranges::all_of(listed, [&](const Grid& each) { return unique.contains(each); }));
}

}  // namespace

TEST_CASE("the neighbours are those that trying every change finds", "[tools][slow]") {
  const Grid puzzle = grid_of(kPuzzle);
  for (const Grid& parent : assorted_grids(6, 22)) compare_with_trying_all(parent, {1, 1});
  for (const tools::Change change :
       {tools::Change{1, 0}, {2, 0}, {0, 1}, {0, 2}, {2, 1}, {1, 1, true}, {2, 2, true}})
    compare_with_trying_all(puzzle, change);
  compare_with_trying_all(without_givens(puzzle, 4), {0, 2});
  compare_with_trying_all(grid_of(kTwoSolutions), {1, 3});
  compare_with_trying_all(grid_of(kClashing), {3, 0});
}

TEST_CASE("the size of a neighbourhood is about right", "[tools]") {
  for (const tools::Change change : {tools::Change{1, 1}, {2, 0}, {0, 1}, {1, 1, true}}) {
    const auto size = static_cast<double>(changed_grids(grid_of(kPuzzle), change).size());
    const double ratio = tools::count_changes(grid_of(kPuzzle), change) / size;
    CHECK((ratio > 0.5 && ratio < 2));
  }
}

TEST_CASE("a list that is too long ends, and the next parent is not harmed", "[tools]") {
  Rig rig;
  const std::array parents{grid_of(kPuzzle), grid_of(kPuzzle)};
  const std::vector<Grid> all = listed_neighbours(parents[0], {{2, 1}}, rig.solver());
  for (const std::size_t most : {std::size_t{5}, all.size() - 1, all.size()}) {
    const tools::Neighbourhood wanted{.change = {2, 1}, .most_neighbours = most};
    tools::NeighbourSearch search(parents, wanted, rig.solver());
    for (std::size_t i = 0; i < parents.size(); ++i) {
      std::vector<Grid> listed;
      const bool is_complete =
          search.list_next([&](const SolvedPuzzle& found) { listed.push_back(found.puzzle); });
      CHECK(is_complete == (most == all.size()));
      CHECK(std::ranges::equal(listed, std::span(all).first(most)));
    }
  }
}

TEST_CASE("neighbours depend on neither the cores nor the kernel", "[tools][threads]") {
  const tools::Neighbourhood wanted{.change = {2, 1}, .ratings = {.lowest = 20, .highest = 44}};
  Rig alone;
  Rig shared(engine::supported_kernels().back(), 3);
  const std::vector<Grid> listed = listed_neighbours(grid_of(kPuzzle), wanted, alone.solver());
  CHECK(listed.size() > 20);
  CHECK((listed == listed_neighbours(grid_of(kPuzzle), wanted, shared.solver())));
}

}  // namespace sudoku::test
