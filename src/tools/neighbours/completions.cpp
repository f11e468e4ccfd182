#include "tools/neighbours/completions.hpp"

#include "core/bits.hpp"

namespace sudoku::tools {
namespace {

/// Which two of several solutions are found bears only on the time, and not on the result.
constexpr engine::Goal kFindTwoSolutions{.limit = 2, .keep = 2, .takes_any = true};

/// What is known about the solutions of one stem.
///
/// An addition makes the solution unique if exactly one solution of the stem has that digit in that
/// cell. A solution that is found for one addition also counts for the digits in its 80 other
/// cells. Most additions turn up in two solutions in that way, and so need no search of their own.
class StemSolutions {
 public:
  explicit StemSolutions(const Stem& stem) : stem_(&stem), unsettled_(stem.additions) {}

  /// Records the solutions of the stem with no addition. If it has fewer than two, no addition
  /// needs a search.
  void take_own(const engine::Outcome& outcome) {
    take(outcome);
    if (outcome.count < 2) unsettled_.fill(0);
  }
  void take(const engine::Outcome& outcome) {
    for (std::size_t i = 0; i < outcome.count; ++i) add(outcome.solutions[i]);
  }

  /// Appends up to `most` grids to search, each with one addition that is not settled yet. Returns
  /// how many.
  std::size_t ask(std::size_t most, std::vector<Grid>& questions) {
    // Additions in cells that lie far apart lead to solutions that differ more. The stride has no
    // factor in common with 81, so it reaches every cell.
    constexpr std::size_t kStride = 31;
    std::size_t asked = 0;
    for (std::size_t step = 0; step < kCells && asked < most; ++step) {
      next_cell_ = (next_cell_ + kStride) % kCells;
      DigitSet& digits = unsettled_[next_cell_];
      digits = without(digits, seen_twice_[next_cell_]);
      if (digits == 0) continue;
      const Digit digit = lowest_digit(digits);
      digits = without(digits, set_of(digit));
      questions.emplace_back(stem_->givens)[next_cell_] = digit;
      ++asked;
    }
    return asked;
  }

  /// This may be called once `ask` has nothing left, and all its outcomes have been taken.
  void append_completions(std::vector<SolvedPuzzle>& found) const {
    for (Cell cell = 0; cell < kCells; ++cell) {
      const DigitSet unique = without(seen_[cell], seen_twice_[cell]) & stem_->additions[cell];
      for (const std::size_t index : Bits(unique)) {
        const auto digit = static_cast<Digit>(index + 1);
        found.push_back({stem_->givens, *find_solution_with(cell, digit)});
        found.back().puzzle[cell] = digit;
      }
    }
  }

 private:
  void add(const Grid& solution) {
    CandidateGrid digits;
    std::ranges::transform(solution, digits.begin(), set_of);
    DigitSet fresh = 0;
    for (Cell cell = 0; cell < kCells; ++cell) fresh |= without(digits[cell], seen_[cell]);
    if (fresh == 0 && is_known(solution, digits)) return;
    for (Cell cell = 0; cell < kCells; ++cell) {
      seen_twice_[cell] |= static_cast<DigitSet>(seen_[cell] & digits[cell]);
      seen_[cell] |= digits[cell];
    }
    // A solution is stored because it may turn out to be the only one with some digit in some cell.
    // That cannot happen if earlier solutions had all its digits in the same cells.
    if (fresh != 0) solutions_.push_back(solution);
  }

  /// Returns true if adding the solution would count it twice, or would change nothing. All its
  /// digits must have been seen.
  bool is_known(const Grid& solution, const CandidateGrid& digits) const {
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (without(digits[cell], seen_twice_[cell]) != 0)
        return *find_solution_with(cell, solution[cell]) == solution;
    }
    return true;
  }

  std::vector<Grid>::const_iterator find_solution_with(Cell cell, Digit digit) const {
    return std::ranges::find(solutions_, digit, [&](const Grid& each) { return each[cell]; });
  }

  const Stem* stem_;
  /// The additions that have not been searched. `ask` drops those that are in two solutions
  /// already.
  CandidateGrid unsettled_;
  /// For each cell, the digits that it has in at least one solution, and in at least two.
  CandidateGrid seen_{};
  CandidateGrid seen_twice_{};
  std::vector<Grid> solutions_;
  Cell next_cell_ = 0;
};

}  // namespace

CandidateGrid legal_additions(const Grid& givens) {
  std::array<DigitSet, kUnits> used{};
  for (const Cell cell : given_cells(givens)) {
    for (const Unit unit : kUnitsOfCell[cell]) used[unit] |= set_of(givens[cell]);
  }
  CandidateGrid additions{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const auto [row, column, box] = kUnitsOfCell[cell];
    if (givens[cell] == kBlank)
      additions[cell] = without(kAllDigits, used[row] | used[column] | used[box]);
  }
  return additions;
}

std::vector<SolvedPuzzle> find_completions(std::span<const Stem> stems, engine::Solver& solver) {
  // A larger wave of questions fills the lanes better. In a smaller one, more additions are settled
  // by the waves before it.
  constexpr std::size_t kWave = 256;
  constexpr std::size_t kFewestOfOneStem = 4;

  std::vector<StemSolutions> known(stems.begin(), stems.end());
  std::vector<Grid> questions;
  for (const Stem& stem : stems) questions.push_back(stem.givens);
  engine::Outcomes outcomes = solver.search(questions, kFindTwoSolutions);
  for (std::size_t i = 0; i < stems.size(); ++i) known[i].take_own(outcomes[i]);

  std::vector<StemSolutions*> open;
  for (StemSolutions& each : known) open.push_back(&each);
  for (std::vector<StemSolutions*> askers; !open.empty(); askers.clear()) {
    questions.clear();
    const std::size_t share = std::max(kWave / open.size(), kFewestOfOneStem);
    std::erase_if(open, [&](StemSolutions* each) {
      const std::size_t asked = each->ask(share, questions);
      askers.insert(askers.end(), asked, each);
      return asked == 0;
    });
    outcomes = solver.search(questions, kFindTwoSolutions, std::move(outcomes));
    for (std::size_t i = 0; i < askers.size(); ++i) askers[i]->take(outcomes[i]);
  }

  std::vector<SolvedPuzzle> completions;
  for (const StemSolutions& each : known) each.append_completions(completions);
  return completions;
}

std::vector<SolvedPuzzle> keep_unique(std::span<const Grid> grids, engine::Solver& solver) {
  const engine::Outcomes outcomes =
      solver.search(grids, {.limit = 2, .keep = 1, .takes_any = true});
  std::vector<SolvedPuzzle> unique;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    if (outcomes[i].count == 1) unique.push_back({grids[i], outcomes[i].solutions[0]});
  }
  return unique;
}

}  // namespace sudoku::tools
