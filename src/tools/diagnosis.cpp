#include "tools/diagnosis.hpp"

#include <utility>

#include "core/rules.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {
namespace {

/// `strict` has fewer than `limit` solutions. This gives each of its cells in turn the candidates
/// of `loose`, and takes that back if the limit is reached. Returns the cells that had to stay.
Cells find_needed_cells(CandidateGrid strict, const CandidateGrid& loose, std::uint64_t limit,
                        engine::Solver& solver) {
  Cells needed;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (strict[cell] == loose[cell]) continue;
    const DigitSet before = std::exchange(strict[cell], loose[cell]);
    if (solver.search({&strict, 1}, {.limit = limit})[0].count < limit) continue;
    strict[cell] = before;
    needed |= Cells::of(cell);
  }
  return needed;
}

/// Returns the cells above and below, and those before and after in reading order. A puzzle that is
/// typed on one line can slip from the end of a row to the start of the next.
std::vector<Cell> cells_next_to(Cell cell) {
  std::vector<Cell> cells;
  for (const std::size_t distance : {std::size_t{1}, kSide}) {
    if (cell >= distance) cells.push_back(cell - distance);
    if (cell + distance < kCells) cells.push_back(cell + distance);
  }
  return cells;
}

/// Returns every slip that involves one of the `suspects`, and one other cell at most.
std::vector<Typo> possible_typos(const CandidateGrid& puzzle, Cells suspects) {
  const Grid givens = givens_of(puzzle);
  std::vector<Typo> typos;
  for (const Cell cell : suspects) {
    const Digit typed = givens[cell];
    if (typed == kBlank && puzzle[cell] != kAllDigits) continue;
    for (Digit digit = 1; digit <= kSide; ++digit) {
      if (digit != typed) {
        typos.push_back(
            {typed == kBlank ? Typo::Kind::kMissing : Typo::Kind::kWrongDigit, {{cell, digit}}});
      }
    }
    if (typed == kBlank) continue;
    typos.push_back({Typo::Kind::kExtra, {{cell, kBlank}}});
    for (const Cell other : cells_next_to(cell)) {
      const bool is_swap_listed = other < cell && suspects.has(other);
      if (puzzle[other] == kAllDigits) {
        typos.push_back({Typo::Kind::kMoved, {{cell, kBlank}, {other, typed}}});
      } else if (givens[other] != kBlank && givens[other] != typed && !is_swap_listed) {
        typos.push_back({Typo::Kind::kSwapped, {{cell, givens[other]}, {other, typed}}});
      }
    }
  }
  return typos;
}

CandidateGrid corrected(CandidateGrid puzzle, const Typo& typo) {
  for (const auto [cell, digit] : typo.corrections) puzzle[cell] = allowed_by(digit);
  return puzzle;
}

std::size_t count_symmetries(const CandidateGrid& puzzle) {
  return symmetries_of(givens_of(puzzle)).size();
}

/// Keeps the typos whose correction leaves exactly one solution, and ranks them. A pattern is
/// hardly ever symmetric by chance, so that counts for more than the kind of slip.
std::vector<Typo> keep_and_rank(std::vector<Typo> typos, const CandidateGrid& puzzle,
                                engine::Solver& solver) {
  std::vector<CandidateGrid> trials;
  trials.reserve(typos.size());
  for (const Typo& typo : typos) trials.push_back(corrected(puzzle, typo));
  const engine::Outcomes outcomes = solver.search(trials, {.limit = 2});
  std::vector<Typo> kept;
  for (std::size_t i = 0; i < typos.size(); ++i) {
    if (outcomes[i].count == 1) kept.push_back(std::move(typos[i]));
  }
  std::ranges::sort(kept, {}, [&](const Typo& typo) {
    const Cell first = typo.corrections.front().cell;
    const Cell last = typo.corrections.back().cell;
    const bool is_vertical = first != last && column_of(first) == column_of(last);
    return std::tuple(kSymmetryNames.size() - count_symmetries(corrected(puzzle, typo)),
                      is_vertical, typo.kind, typo.corrections);
  });
  return kept;
}

}  // namespace

Conflict diagnose_unsolvable(const CandidateGrid& puzzle, engine::Solver& solver) {
  const std::optional<Clash> clash = find_clash(givens_of(puzzle));
  const Cells cells = clash ? Cells::of(clash->first) | Cells::of(clash->second)
                            : find_needed_cells(puzzle, candidates_of(Grid{}), 1, solver);
  // Only a change to one of these cells can make the puzzle solvable.
  return {cells, keep_and_rank(possible_typos(puzzle, cells), puzzle, solver)};
}

Ambiguity diagnose_multiple(const CandidateGrid& puzzle, const std::array<Grid, 2>& solutions,
                            engine::Solver& solver) {
  Cells differing;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (solutions[0][cell] != solutions[1][cell]) differing |= Cells::of(cell);
  }
  std::vector<CellDigit> missing;
  for (const Cell cell : find_needed_cells(candidates_of(solutions[0]), puzzle, 2, solver))
    missing.push_back({cell, solutions[0][cell]});
  return {solutions, differing, missing, find_typos_of_ambiguous(puzzle, solver)};
}

std::vector<Typo> find_typos_of_ambiguous(const CandidateGrid& puzzle, engine::Solver& solver) {
  std::vector<Typo> typos = possible_typos(puzzle, kAllCells);
  const std::size_t symmetries = count_symmetries(puzzle);
  std::erase_if(typos, [&](const Typo& typo) {
    return count_symmetries(corrected(puzzle, typo)) <= symmetries;
  });
  return keep_and_rank(std::move(typos), puzzle, solver);
}

}  // namespace sudoku::tools
