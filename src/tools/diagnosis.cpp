#include "tools/diagnosis.hpp"

#include "core/rules.hpp"

namespace sudoku::tools {
namespace {

engine::Outcome search(const CandidateGrid& puzzle, engine::Goal goal, engine::Solver& solver) {
  return solver.search(std::span(&puzzle, 1), goal)[0];
}

/// Takes out each given in turn, and puts it back if the puzzle has become solvable.
Cells find_conflict(const CandidateGrid& puzzle, engine::Solver& solver) {
  if (const std::optional<Clash> clash = find_clash(givens_of(puzzle))) {
    return Cells::of(clash->first) | Cells::of(clash->second);
  }
  Cells conflict;
  CandidateGrid rest = puzzle;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == kAllDigits) continue;
    rest[cell] = kAllDigits;
    if (search(rest, {.limit = 1}, solver).count == 0) continue;
    rest[cell] = puzzle[cell];
    conflict |= Cells::of(cell);
  }
  return conflict;
}

/// Starts from the full solution, and takes out each added digit that is not needed.
std::vector<Given> find_missing_givens(const CandidateGrid& puzzle, const Grid& solution,
                                       engine::Solver& solver) {
  std::vector<Given> missing;
  CandidateGrid mended = candidates_of(solution);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (is_single(puzzle[cell])) continue;
    mended[cell] = puzzle[cell];
    if (search(mended, {.limit = 2}, solver).count == 1) continue;
    mended[cell] = set_of(solution[cell]);
    missing.push_back({cell, solution[cell]});
  }
  return missing;
}

}  // namespace

Conflict diagnose_unsolvable(const CandidateGrid& puzzle, engine::Solver& solver) {
  const Cells cells = find_conflict(puzzle, solver);
  return {cells, find_typos_of_unsolvable(puzzle, cells, solver)};
}

Ambiguity diagnose_multiple(const CandidateGrid& puzzle, const std::array<Grid, 2>& solutions,
                            engine::Solver& solver) {
  Cells differing;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (solutions[0][cell] != solutions[1][cell]) differing |= Cells::of(cell);
  }
  return {solutions, differing, find_missing_givens(puzzle, solutions[0], solver),
          find_typos_of_ambiguous(puzzle, solver)};
}

}  // namespace sudoku::tools
