#include "equivalence/marks_form.hpp"

#include <set>

#include "equivalence/transformation.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

/// Returns marks that allow every digit of the solution, and each other one time in `rarity`.
CandidateGrid marks_around(const Grid& solution, std::size_t rarity, Random& random) {
  CandidateGrid marks = candidates_of(solution);
  for (DigitSet& cell : marks) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      if (random.below(rarity) == 0) cell |= set_of(digit);
    }
  }
  return marks;
}

/// A full grid that 648 transformations leave as it is.
Grid most_regular_grid() {
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::size_t triad = (column_of(cell) / 3 + row_of(cell)) % 3;
    grid[cell] = static_cast<Digit>(3 * triad + (cell + row_of(cell) / 3) % 3 + 1);
  }
  return grid;
}

}  // namespace

TEST_CASE("pencil marks share a form exactly with their equivalents", "[equivalence]") {
  Random random(36, 0);
  std::vector<CandidateGrid> puzzles;
  for (const auto& [puzzle, solution] : minimal_puzzles(20, 36)) {
    // The first has one solution, the second many, and the third most likely none.
    puzzles.push_back(marks_around(solution, 5, random));
    puzzles.push_back(marks_around(solution, 2, random));
    puzzles.push_back(candidates_of(Grid{}));
    for (DigitSet& cell : puzzles.back()) cell &= static_cast<DigitSet>(random.next());
    puzzles.push_back(marks_around(most_regular_grid(), 40, random));
  }
  // In these, the lines are all alike or nearly so.
  puzzles.emplace_back().fill(0b111);
  puzzles.push_back(candidates_of(Grid{}));
  puzzles.back()[40] = 0b11;
  for (const Grid& grid : {most_regular_grid(), grid_of(kSolution)}) {
    for (DigitSet& cell : puzzles.emplace_back(candidates_of(grid)))
      cell = without(kAllDigits, cell);
  }

  std::set<CandidateGrid> forms;
  for (const CandidateGrid& marks : puzzles) {
    const CandidateGrid form = equivalence::form_of_marks(marks);
    REQUIRE(equivalence::form_of_marks(equivalence::Transformation::draw(random)(marks)) == form);
    REQUIRE(equivalence::form_of_marks(form) == form);
    REQUIRE(Rig().measure(form, {.limit = 50}).first.count ==
            Rig().measure(marks, {.limit = 50}).first.count);
    forms.insert(form);
  }
  CHECK(forms.size() == puzzles.size());
}

}  // namespace sudoku::test
