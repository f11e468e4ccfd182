#include "tools/minimize.hpp"

#include "tools/givens.hpp"

namespace sudoku::tools {
namespace {

enum class Reply : std::uint8_t { kSpare, kNeeded, kTakesSearch };

/// Collects questions of whether a given is needed, and has the engine answer them all at once.
class Questions {
 public:
  /// The given has been taken out of `givens`.
  Reply ask(const Givens& givens, Cell cell, const Solved& solved, bool has_marks) {
    const DigitSet rivals = givens.rivals(cell);
    if (rivals == 0 || givens.is_hidden_single(cell)) return Reply::kSpare;
    if (!has_marks && givens.has_swap(cell, rivals)) return Reply::kNeeded;
    is_marked_.push_back(has_marks);
    if (!has_marks) {
      trials_.push_back({givens.grid(), static_cast<std::uint8_t>(cell), rivals});
      return Reply::kTakesSearch;
    }
    Candidates& trial = marked_trials_.emplace_back(solved.puzzle);
    for (Cell each = 0; each < kCells; ++each) {
      if (is_single(trial[each])) trial[each] = allowed_by(givens.grid()[each]);
    }
    trial[cell] = rivals;
    return Reply::kTakesSearch;
  }

  std::size_t size() const { return is_marked_.size(); }

  /// In the order of the questions, which it then forgets.
  std::vector<bool> answer(engine::Solver& solver) {
    outcomes_ = solver.search(trials_, {.limit = 1}, std::move(outcomes_));
    const engine::Outcomes marked_outcomes = solver.search(marked_trials_, {.limit = 1});
    std::array next{outcomes_.cbegin(), marked_outcomes.begin()};
    std::vector<bool> are_needed;
    for (const bool is_marked : is_marked_)
      are_needed.push_back(next[is_marked ? 1 : 0]++->count > 0);
    is_marked_.clear();
    trials_.clear();
    marked_trials_.clear();
    return are_needed;
  }

 private:
  /// Each has a solution exactly if its given is needed.
  std::vector<engine::Trial> trials_;
  std::vector<Candidates> marked_trials_;
  std::vector<bool> is_marked_;
  engine::Outcomes outcomes_;
};

/// Works through one reduction's orbits. An orbit can go if each of its cells in turn can, once
/// those before it have gone.
class Reducer {
 public:
  explicit Reducer(Reduction& reduction)
      : reduction_(&reduction),
        givens_(givens_of(reduction.solved.puzzle), reduction.solved.solution),
        count_(count_givens(givens_.grid())),
        has_marks_(has_pencil_marks(reduction.solved.puzzle)) {}

  /// Goes on until it has asked a question that takes a search. Returns false at the end.
  bool advance(Questions& questions) {
    while (next_ < reduction_->orbits.size()) {
      if (count_ < reduction_->fewest_givens + orbit().size) {
        ++next_;
        continue;
      }
      const Cell cell = orbit().cells[removed_++];
      givens_.remove(cell);
      const Reply reply = questions.ask(givens_, cell, reduction_->solved, has_marks_);
      if (reply == Reply::kTakesSearch) return true;
      take_answer(reply == Reply::kNeeded);
    }
    return false;
  }

  void take_answer(bool is_needed) {
    if (!is_needed && removed_ < orbit().size) return;
    if (is_needed) {
      for (std::size_t i = 0; i < removed_; ++i) givens_.restore(orbit().cells[i]);
    } else {
      for (const Cell cell : orbit()) reduction_->solved.puzzle[cell] = kAllDigits;
      count_ -= orbit().size;
    }
    removed_ = 0;
    ++next_;
  }

 private:
  const Orbit& orbit() const { return reduction_->orbits[next_]; }

  Reduction* reduction_;
  Givens givens_;
  std::size_t count_;
  bool has_marks_;
  std::size_t next_ = 0;
  /// Of the next orbit's cells, on trial.
  std::size_t removed_ = 0;
};

}  // namespace

Reduction minimizing(const Solved& solved, Symmetry symmetry) {
  Reduction reduction{solved, orbits_of(symmetry)};
  std::erase_if(reduction.orbits,
                [&](const Orbit& orbit) { return !is_single(solved.puzzle[orbit.cells[0]]); });
  return reduction;
}

void reduce(std::span<Reduction> reductions, engine::Solver& solver) {
  std::vector<Reducer> reducers(reductions.begin(), reductions.end());
  std::vector<Reducer*> waiting;
  for (Reducer& reducer : reducers) waiting.push_back(&reducer);
  for (Questions questions; !waiting.empty();) {
    std::erase_if(waiting, [&](Reducer* reducer) { return !reducer->advance(questions); });
    const std::vector<bool> are_needed = questions.answer(solver);
    for (std::size_t i = 0; i < waiting.size(); ++i) waiting[i]->take_answer(are_needed[i]);
  }
}

std::vector<CellSet> find_spare_givens(std::span<const Solved> puzzles, engine::Solver& solver) {
  constexpr std::size_t kQuestionsAtOnce = 2048;
  std::vector<CellSet> spare(puzzles.size());
  Questions questions;
  std::vector<std::pair<std::size_t, Cell>> asked;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    Givens givens(givens_of(puzzles[i].puzzle), puzzles[i].solution);
    const bool has_marks = has_pencil_marks(puzzles[i].puzzle);
    for (const Cell cell : givens.cells()) {
      givens.remove(cell);
      const Reply reply = questions.ask(givens, cell, puzzles[i], has_marks);
      givens.restore(cell);
      spare[i][cell] = reply == Reply::kSpare;
      if (reply == Reply::kTakesSearch) asked.emplace_back(i, cell);
    }
    if (questions.size() < kQuestionsAtOnce && i + 1 < puzzles.size()) continue;
    const std::vector<bool> are_needed = questions.answer(solver);
    for (std::size_t j = 0; j < asked.size(); ++j)
      spare[asked[j].first][asked[j].second] = !are_needed[j];
    asked.clear();
  }
  return spare;
}

}  // namespace sudoku::tools
