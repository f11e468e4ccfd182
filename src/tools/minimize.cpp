#include "tools/minimize.hpp"

namespace sudoku::tools {
namespace {

/// Whether the other givens leave just one digit for a cell. Most givens of a nearly full grid are
/// like that, and need no search.
bool is_naked_single(const Candidates& puzzle, Cell cell) {
  DigitSet taken = puzzle[cell];
  for (const Cell peer : kPeersOfCell[cell]) {
    taken |= size_of(puzzle[peer]) == 1 ? puzzle[peer] : DigitSet{0};
  }
  return taken == kAllDigits;
}

/// Has a solution exactly if the given in `cell` is needed.
Candidates with_given_denied(Candidates puzzle, Cell cell) {
  puzzle[cell] = without(kAllDigits, puzzle[cell]);
  return puzzle;
}

/// Works through one reduction's orbits, and stops wherever it takes a search to go on.
class Reducer {
 public:
  explicit Reducer(Reduction& reduction)
      : reduction_(&reduction), givens_(count_givens(givens_of(reduction.puzzle))) {}

  /// A puzzle that has a solution if the next orbit is needed. Nothing at the end.
  std::optional<Candidates> next_trial() {
    for (; next_ < reduction_->orbits.size(); ++next_) {
      if (givens_ < reduction_->fewest_givens + orbit().size) continue;
      if (orbit().size > 1 || !is_naked_single(reduction_->puzzle, orbit().cells[0])) {
        return trial();
      }
      remove_orbit();
    }
    return std::nullopt;
  }

  void take_result(bool trial_has_solution) {
    if (!trial_has_solution && ++denied_ < orbit().size) return;
    if (!trial_has_solution) remove_orbit();
    denied_ = 0;
    ++next_;
  }

 private:
  const Orbit& orbit() const { return reduction_->orbits[next_]; }

  /// An orbit can go if each of its cells in turn can, once those before it have gone.
  Candidates trial() const {
    Candidates puzzle = with_given_denied(reduction_->puzzle, orbit().cells[denied_]);
    for (std::size_t i = 0; i < denied_; ++i) puzzle[orbit().cells[i]] = kAllDigits;
    return puzzle;
  }
  void remove_orbit() {
    for (const Cell cell : orbit()) reduction_->puzzle[cell] = kAllDigits;
    givens_ -= orbit().size;
  }

  Reduction* reduction_;
  std::size_t givens_;
  std::size_t next_ = 0;
  std::size_t denied_ = 0;
};

}  // namespace

Reduction minimizing(const Candidates& puzzle, Symmetry symmetry) {
  Reduction reduction{puzzle, orbits_of(symmetry)};
  std::erase_if(reduction.orbits,
                [&](const Orbit& orbit) { return !is_single(puzzle[orbit.cells[0]]); });
  return reduction;
}

void reduce(std::span<Reduction> reductions, engine::Solver& solver) {
  std::vector<Reducer> reducers(reductions.begin(), reductions.end());
  std::vector<Candidates> trials;
  while (!reducers.empty()) {
    trials.clear();
    for (Reducer& reducer : reducers) {
      const std::optional<Candidates> trial = reducer.next_trial();
      if (!trial) continue;
      reducers[trials.size()] = reducer;
      trials.push_back(*trial);
    }
    reducers.erase(reducers.begin() + std::ssize(trials), reducers.end());
    const auto outcomes = solver.search(trials, {.limit = 1});
    for (std::size_t i = 0; i < trials.size(); ++i) reducers[i].take_result(outcomes[i].count > 0);
  }
}

std::vector<CellSet> find_spare_givens(std::span<const Candidates> puzzles,
                                       engine::Solver& solver) {
  constexpr std::size_t kTrialsAtOnce = 2048;
  std::vector<CellSet> spare(puzzles.size());
  std::vector<Candidates> trials;
  std::vector<std::pair<std::size_t, Cell>> tried;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (!is_single(puzzles[i][cell])) continue;
      trials.push_back(with_given_denied(puzzles[i], cell));
      tried.emplace_back(i, cell);
    }
    if (trials.size() < kTrialsAtOnce && i + 1 < puzzles.size()) continue;
    const auto outcomes = solver.search(trials, {.limit = 1});
    for (std::size_t trial = 0; trial < trials.size(); ++trial) {
      const auto [puzzle, cell] = tried[trial];
      spare[puzzle][cell] = outcomes[trial].count == 0;
    }
    trials.clear();
    tried.clear();
  }
  return spare;
}

}  // namespace sudoku::tools
