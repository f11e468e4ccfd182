#include "logic/diagnosis.hpp"

#include "core/rules.hpp"

namespace sudoku::logic {
namespace {

engine::Outcome search(const CandidateGrid& puzzle, engine::Goal goal, engine::Solver& solver) {
  return solver.search(std::span(&puzzle, 1), goal)[0];
}

}  // namespace

std::vector<Cell> find_conflict(const CandidateGrid& puzzle, engine::Solver& solver) {
  if (const std::optional<Clash> clash = find_clash(givens_of(puzzle))) {
    return {clash->first, clash->second};
  }
  std::vector<Cell> conflict;
  CandidateGrid rest = puzzle;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == kAllDigits) continue;
    rest[cell] = kAllDigits;
    if (search(rest, {.limit = 1}, solver).count == 0) continue;
    rest[cell] = puzzle[cell];
    conflict.push_back(cell);
  }
  return conflict;
}

/// A change that helps must be to a given of the conflict.
std::vector<Given> find_typos(const CandidateGrid& puzzle, std::span<const Cell> conflict,
                              engine::Solver& solver) {
  std::vector<Given> changes;
  std::vector<CandidateGrid> trials;
  for (const Cell cell : conflict) {
    for (Digit digit = 1; digit <= kSide && is_single(puzzle[cell]); ++digit) {
      changes.push_back({cell, digit});
      trials.emplace_back(puzzle)[cell] = set_of(digit);
    }
  }
  std::vector<Given> typos;
  const auto outcomes = solver.search(trials, {.limit = 2});
  for (std::size_t i = 0; i < changes.size(); ++i) {
    if (outcomes[i].count == 1) typos.push_back(changes[i]);
  }
  return typos;
}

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

}  // namespace sudoku::logic
