#include "support/puzzles.hpp"

#include <set>

#include "core/plain_solver.hpp"
#include "sudoku/sudoku.hpp"

namespace sudoku::test {

Grid grid_of(std::string_view text) { return std::get<Grid>(parse(text)); }

CandidateGrid puzzle_of(std::string_view text) {
  if (text.size() == kCells) return candidates_of(grid_of(text));
  CandidateGrid marks{};
  for (std::size_t i = 0; i < kCells * kSide; ++i) {
    if (text.at(i) != '.') marks[i / kSide] |= set_of(i % kSide + 1);
  }
  return marks;
}

bool is_solution_of(const Grid& solution, const Grid& puzzle) {
  std::set<std::array<std::size_t, 3>> facts;
  for (std::size_t i = 0; i < 81; ++i) {
    const std::size_t digit = solution[i];
    if (digit < 1 || digit > 9 || (puzzle[i] != 0 && puzzle[i] != digit)) return false;
    facts.insert({{0, i / 9, digit}, {1, i % 9, digit}, {2, i / 27 * 3 + i % 9 / 3, digit}});
  }
  return facts.size() == 243;
}

std::vector<Grid> solutions_of(const CandidateGrid& puzzle, std::size_t limit) {
  std::vector<Grid> solutions;
  solve_plainly(puzzle, [&](const Grid& solution) {
    solutions.push_back(solution);
    return solutions.size() < limit;
  });
  return solutions;
}

std::vector<SolvedPuzzle> minimal_puzzles(std::size_t count, std::uint64_t seed) {
  const auto attempts = tools::make_attempts({.seed = seed}, 0, count, Rig().solver());
  return {attempts.begin(), attempts.end()};
}

Grid without_givens(Grid puzzle, std::size_t count) {
  for (Digit& digit : puzzle) {
    if (digit == kBlank || count == 0) continue;
    digit = kBlank;
    --count;
  }
  return puzzle;
}

std::vector<Grid> assorted_grids(std::size_t count, std::uint64_t seed) {
  Random random(seed, 0);
  std::vector<Grid> grids;
  for (auto [puzzle, solution] : minimal_puzzles(count, seed)) {
    const Cell cell = random.below(kCells);
    switch (grids.size() % 7) {
      case 0: puzzle = without_givens(puzzle, 1 + random.below(3)); break;
      case 1: puzzle[cell] = static_cast<Digit>(solution[cell] % 9 + 1); break;
      case 2:
        puzzle[cell] = puzzle[kPeersOfCell[cell][random.below(kPeers)]] = solution[cell];
        break;
      case 3: puzzle = solution; break;
      case 4: puzzle = without_givens(puzzle, 12 + random.below(20)); break;
      default: break;
    }
    grids.push_back(puzzle);
  }
  return grids;
}

}  // namespace sudoku::test
