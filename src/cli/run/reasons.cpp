#include "cli/run/reasons.hpp"

#include "core/rules.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;
using Supplied = input::Record::Supplied;

std::string describe(const Clash& clash, const Grid& grid) {
  return say("two {}s in {} ({}, {})", symbol_of(grid[clash.first]), unit_name(clash.unit),
             cell_name(clash.first), cell_name(clash.second));
}

std::string why_wrong(const CandidateGrid& puzzle, const Grid& solution, Cell cell) {
  const std::string name = cell_name(cell);
  if (solution[cell] == kBlank) return say("{} is blank in the solution", name);
  if (!contains(puzzle[cell], solution[cell])) {
    return say("{} is {} in the solution, but the puzzle {} {}", name, symbol_of(solution[cell]),
               is_single(puzzle[cell]) ? "gives" : "allows only", digits_name(puzzle[cell]));
  }
  return say("the solution has {}", describe(find_clash(solution).value_or(Clash{}), solution));
}

}  // namespace

Failure unsolvable(const CandidateGrid& puzzle) {
  const Grid givens = givens_of(puzzle);
  if (const std::optional<Clash> clash = find_clash(givens)) {
    return {Status::kUnsolvable, describe(*clash, givens)};
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    DigitSet left = puzzle[cell];
    for (const Cell peer : kPeersOfCell[cell]) left = without(left, set_of(givens[peer]));
    if (left == 0) {
      return {Status::kUnsolvable, say("no solution: no digit fits {}", cell_name(cell))};
    }
  }
  return {Status::kUnsolvable, "no solution, though no givens clash; 'sudoku explain' shows why"};
}

std::optional<Failure> unless_unique(const input::Batch& batch, const input::Record& record,
                                     const engine::Outcome& outcome) {
  if (outcome.count == 0) return unsolvable(batch.candidates(record));
  if (outcome.count == 1) return std::nullopt;
  const auto& [one, other] = outcome.solutions;
  const auto cell = static_cast<Cell>(std::ranges::mismatch(one, other).in1 - one.begin());
  const auto [low, high] = std::minmax(one[cell], other[cell]);
  return Failure{Status::kMultiple, say("more than one solution: {} can be {} or {}",
                                        cell_name(cell), symbol_of(low), symbol_of(high))};
}

std::optional<Failure> unless_solution_holds(const input::Batch& batch,
                                             const input::Record& record) {
  if (record.supplied == Supplied::kNothing) return std::nullopt;
  if (record.supplied != Supplied::kSolution) {
    return Failure{Status::kWrongSolution, batch.reason(record)};
  }
  const CandidateGrid puzzle = batch.candidates(record);
  const std::optional<Cell> wrong = first_wrong_cell(puzzle, batch.solution(record));
  if (!wrong) return std::nullopt;
  return Failure{Status::kWrongSolution, why_wrong(puzzle, batch.solution(record), *wrong)};
}

std::optional<Failure> unless_entries_hold(const input::Batch& batch, const Record& record,
                                           const Grid& solution) {
  if (record.supplied != Supplied::kSolution) return unless_solution_holds(batch, record);
  const Grid& entries = batch.solution(record);
  std::vector<std::string> wrong;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (entries[cell] != kBlank && entries[cell] != solution[cell])
      wrong.push_back(cell_name(cell));
  }
  if (wrong.empty()) return std::nullopt;
  return Failure{Status::kWrongSolution,
                 say("{} {} wrong", text::list_of(wrong), wrong.size() == 1 ? "is" : "are")};
}

std::optional<Failure> unless_solution_carries(const Job& job, const input::Record& record) {
  const Format format = job.answers.style().format;
  // A record that is kept whole can carry a field with no grid in it.
  const bool is_lost = record.supplied == Supplied::kDamagedSolution ||
                       (record.supplied == Supplied::kNoGrid && format != Format::kRecords);
  return is_lost && carries_solutions(format) ? unless_solution_holds(job.batch, record)
                                              : std::nullopt;
}

std::optional<Failure> unless_symmetric(const Grid& givens, tools::Symmetry symmetry) {
  const auto cells = find_asymmetry(givens, symmetry);
  if (!cells) return std::nullopt;
  return Failure{Status::kSymmetry, say("not {}: {} is a given, but {} is not",
                                        tools::kSymmetryNames[static_cast<std::size_t>(symmetry)],
                                        cell_name(cells->first), cell_name(cells->second))};
}

}  // namespace sudoku::cli
