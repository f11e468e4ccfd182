// Remembers puzzles up to equivalence, whether they came as givens or as pencil marks.
#pragma once

#include <memory>

#include "tools/first_sightings.hpp"
#include "tools/minlex.hpp"

namespace sudoku::tools {

/// Equal for equivalent puzzles.
struct Likeness {
  /// The minlex form of the givens.
  Grid form{};
  /// Whether those are only the `apparent_givens` of a player's pencil marks.
  bool is_apparent = false;
  /// For marks that say more than any givens: as they stand when their solution is in minlex form.
  std::unique_ptr<Candidates> marks;
};

/// `solution` is null unless there is exactly one.
Likeness likeness_of(const Candidates& puzzle, const Grid* solution, Minlex& minlex);

class Catalogue {
 public:
  /// Returns the first sighting of an equivalent puzzle, and remembers this one.
  std::optional<Sighting> note(const Likeness& likeness, Sighting sighting);
  std::optional<Sighting> find(const Likeness& likeness);

 private:
  /// As the grid would look after a trip through pencil marks.
  Grid apparent_form(const Grid& givens);
  std::optional<Sighting> find_in_other_guise(const Likeness& likeness);

  FirstSightings<Grid> givens_;
  FirstSightings<Grid> apparent_;
  FirstSightings<Candidates> marks_;
  /// The apparent forms of the first `disguised_count_` of `givens_`. Few runs ever need them.
  FirstSightings<Grid> disguised_;
  std::size_t disguised_count_ = 0;
  Minlex minlex_;
};

}  // namespace sudoku::tools
