// Remembers puzzles up to equivalence, whether they came as givens or as pencil marks.
#pragma once

#include <memory>

#include "equivalence/first_sightings.hpp"
#include "equivalence/minlex.hpp"

namespace sudoku::equivalence {

/// Equal for equivalent puzzles.
struct Signature {
  /// The minlex form of the givens.
  Grid form{};
  /// Whether those are only the `apparent_givens` of a player's pencil marks.
  bool is_apparent = false;
  /// For marks that say more than any givens: as they stand when their solution is in minlex form.
  std::unique_ptr<CandidateGrid> marks;
};

/// `solution` is null unless there is exactly one.
Signature signature_of(const CandidateGrid& puzzle, const Grid* solution, Minlex& minlex);

class Catalogue {
 public:
  /// Returns the first sighting of an equivalent puzzle, and remembers this one.
  std::optional<Sighting> note(const Signature& signature, Sighting sighting);
  std::optional<Sighting> find(const Signature& signature);

 private:
  /// As the grid would look after a trip through pencil marks.
  Grid apparent_form(const Grid& givens);
  std::optional<Sighting> find_in_other_guise(const Signature& signature);

  FirstSightings<Grid> givens_;
  FirstSightings<Grid> apparent_;
  FirstSightings<CandidateGrid> marks_;
  /// The apparent forms of the first `disguised_count_` of `givens_`. Few runs ever need them.
  FirstSightings<Grid> disguised_;
  std::size_t disguised_count_ = 0;
  Minlex minlex_;
};

}  // namespace sudoku::equivalence
