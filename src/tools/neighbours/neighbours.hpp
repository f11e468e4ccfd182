// Lists the neighbours of puzzles: the puzzles with one solution that differ from their parent by a
// given change.
#pragma once

#include <deque>

#include "equivalence/first_sightings.hpp"
#include "logic/rating_filter.hpp"
#include "tools/clue_range.hpp"
#include "tools/neighbours/changes.hpp"
#include "tools/symmetry.hpp"

namespace sudoku::tools {

/// Which neighbours are wanted.
struct Neighbourhood {
  Change change;
  ClueRange clues;
  Symmetry symmetry = Symmetry::kNone;
  bool is_minimal = false;
  logic::RatingFilter ratings;
  /// The neighbours of one parent are remembered, to tell which are equivalent. This many take
  /// about 1.5 GB.
  std::size_t most_neighbours = 20'000'000;
};

/// Lists the neighbours of some parents, one parent after the other. It searches ahead on all idle
/// cores, for several parents if their searches are small. The results do not depend on the cores.
class NeighbourSearch {
 public:
  struct Neighbour : SolvedPuzzle {
    /// The minlex form of the puzzle.
    Grid form;
  };
  using Visitor = std::function<void(const Neighbour&)>;

  /// A parent need not have one solution itself. The arguments must outlive the search.
  NeighbourSearch(std::span<const Grid> parents, const Neighbourhood& wanted,
                  engine::Solver& solver)
      : parents_(parents), wanted_(&wanted), solver_(&solver) {}

  /// Shows `visit` the neighbours of the next parent, as they are found. No two are equivalent, and
  /// none is equivalent to the parent. Returns false if it has stopped at `most_neighbours`.
  bool list_next(const Visitor& visit);

 private:
  /// Some stems of one parent, which one thread searches together.
  struct Part {
    std::size_t parent;
    std::vector<Stem> stems;
    std::vector<Neighbour> found;
  };

  /// Searches the next stems on all idle cores, and goes on into later parents if there are few.
  void search_ahead();
  std::vector<Neighbour> search(std::span<const Stem> stems, engine::Solver& solver) const;
  void visit_if_rated_right(std::span<const Neighbour> neighbours, const Visitor& visit) const;

  std::span<const Grid> parents_;
  const Neighbourhood* wanted_;
  engine::Solver* solver_;
  /// The parent that `list_next` lists next, and the one that the next stems come from.
  std::size_t listed_ = 0;
  std::size_t searched_ = 0;
  std::optional<Stems> stems_;
  /// The parts that have been searched, but not listed.
  std::deque<Part> parts_;
};

}  // namespace sudoku::tools
