#include "tools/neighbours/neighbours.hpp"

#include "equivalence/minlex.hpp"
#include "tools/flaws.hpp"
#include "tools/minimize.hpp"

namespace sudoku::tools {
namespace {

/// Returns the changed grids of the stems that have exactly one solution.
std::vector<SolvedPuzzle> find_unique(std::span<const Stem> stems, Change change,
                                      engine::Solver& solver) {
  if (change.plus > 0) return find_completions(stems, solver);
  std::vector<Grid> grids;
  for (const Stem& stem : stems) grids.push_back(stem.givens);
  return keep_unique(grids, solver);
}

/// All neighbours of a parent have the same number of clues, so one test can spare the whole
/// search.
bool leaves_right_clues(const Grid& parent, const Neighbourhood& wanted) {
  const std::size_t with_added = count_givens(parent) + wanted.change.plus;
  return with_added >= kFewestPossibleClues + wanted.change.minus &&
         wanted.clues.includes(with_added - wanted.change.minus);
}

void keep_minimal(std::vector<SolvedPuzzle>& puzzles, engine::Solver& solver) {
  std::vector<Solved> solved;
  solved.reserve(puzzles.size());
  for (const auto& [puzzle, solution] : puzzles)
    solved.push_back({candidates_of(puzzle), solution});
  const std::vector<Cells> spare = find_spare_givens(solved, solver);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (!spare[i].any()) puzzles[kept++] = puzzles[i];
  }
  puzzles.resize(kept);
}

}  // namespace

bool NeighbourSearch::list_next(const Visitor& visit) {
  const std::size_t parent = listed_++;
  equivalence::FirstSightings<Grid> seen;
  seen.note(equivalence::Minlex()(parents_[parent]), {});
  while (true) {
    if (parts_.empty() && searched_ == parent) search_ahead();
    std::vector<Neighbour> fresh;
    for (; !parts_.empty() && parts_.front().parent == parent; parts_.pop_front()) {
      for (const Neighbour& neighbour : parts_.front().found) {
        if (seen.size() <= wanted_->most_neighbours + 1 && !seen.note(neighbour.form, {}))
          fresh.push_back(neighbour);
      }
    }
    // The parent itself is among those that have been seen.
    const bool has_too_many = seen.size() > wanted_->most_neighbours + 1;
    visit_if_rated_right(std::span(fresh).first(fresh.size() - (has_too_many ? 1 : 0)), visit);
    if (has_too_many && searched_ == parent) {
      stems_.reset();
      ++searched_;
    }
    if (searched_ > parent) return !has_too_many;
  }
}

void NeighbourSearch::search_ahead() {
  constexpr std::size_t kStemsInPart = 48;
  constexpr std::size_t kPartsForEachCore = 8;
  while (searched_ < parents_.size() && parts_.size() < kPartsForEachCore * solver_->cores()) {
    if (!leaves_right_clues(parents_[searched_], *wanted_)) {
      ++searched_;
      continue;
    }
    if (!stems_) stems_.emplace(parents_[searched_], wanted_->change);
    Part& part = parts_.emplace_back(Part{.parent = searched_});
    for (std::optional<Stem> stem; part.stems.size() < kStemsInPart && (stem = stems_->next());)
      part.stems.push_back(*stem);
    if (part.stems.size() == kStemsInPart) continue;
    stems_.reset();
    ++searched_;
  }
  solver_->share(parts_.size(), [&](std::size_t index, engine::Solver& solver) {
    parts_[index].found = search(parts_[index].stems, solver);
  });
}

std::vector<NeighbourSearch::Neighbour> NeighbourSearch::search(std::span<const Stem> stems,
                                                                engine::Solver& solver) const {
  std::vector<SolvedPuzzle> puzzles = find_unique(stems, wanted_->change, solver);
  if (wanted_->symmetry != Symmetry::kNone) {
    std::erase_if(puzzles, [&](const SolvedPuzzle& each) {
      return test_symmetry(each.puzzle, wanted_->symmetry).has_value();
    });
  }
  if (wanted_->is_minimal) keep_minimal(puzzles, solver);

  equivalence::Minlex minlex;
  std::vector<Neighbour> found;
  found.reserve(puzzles.size());
  for (const SolvedPuzzle& each : puzzles) found.push_back({each, minlex(each.puzzle)});
  return found;
}

/// Rating comes last and is shared out on its own, because it may take far longer than all the
/// rest.
void NeighbourSearch::visit_if_rated_right(std::span<const Neighbour> neighbours,
                                           const Visitor& visit) const {
  const logic::RatingFilter& ratings = wanted_->ratings;
  if (!ratings.is_set()) return void(std::ranges::for_each(neighbours, visit));

  constexpr std::size_t kRatingsForEachCore = 32;
  const logic::Precision precision = ratings.precision();
  while (!neighbours.empty()) {
    std::vector<logic::Rating> rated(
        std::min(neighbours.size(), kRatingsForEachCore * solver_->cores()));
    solver_->share(rated.size(), [&](std::size_t i, engine::Solver& solver) {
      rated[i] = logic::rate(candidates_of(neighbours[i].puzzle), neighbours[i].solution, precision,
                             solver.heartbeat());
    });
    for (std::size_t i = 0; i < rated.size(); ++i) {
      if (ratings.accepts(rated[i])) visit(neighbours[i]);
    }
    neighbours = neighbours.subspan(rated.size());
  }
}

}  // namespace sudoku::tools
