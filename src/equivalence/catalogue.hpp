// Remembers puzzles up to equivalence, whether they came as givens or as pencil marks.
#pragma once

#include <memory>

#include "equivalence/first_sightings.hpp"
#include "equivalence/minlex.hpp"

namespace sudoku::equivalence {

/// What a puzzle is compared by. Equivalent puzzles that came in the same form have equal
/// signatures.
struct Signature {
  /// The minlex form of the givens.
  Grid form{};
  /// This is set if the puzzle came as a player's pencil marks, and `form` is of its
  /// `apparent_givens`.
  bool is_apparent = false;
  /// This replaces `form` for pencil marks that say more than any givens could. It is their
  /// `form_of_marks`.
  std::unique_ptr<CandidateGrid> marks;
};

Signature signature_of(const CandidateGrid& puzzle, Minlex& minlex);

/// Finds out whether a puzzle is equivalent to one that was seen before.
class Catalogue {
 public:
  /// Returns the first sighting of an equivalent puzzle, and remembers this one.
  std::optional<Sighting> note(const Signature& signature, Sighting sighting);
  /// Returns the first sighting of an equivalent puzzle, without remembering this one.
  std::optional<Sighting> find(const Signature& signature);

 private:
  /// Returns the form that the givens would have if they had come as pencil marks.
  Grid apparent_form(const Grid& givens);
  /// Looks for givens among the puzzles that came as pencil marks, or the other way round.
  std::optional<Sighting> find_in_other_guise(const Signature& signature);

  FirstSightings<Grid> givens_;
  FirstSightings<Grid> apparent_;
  FirstSightings<CandidateGrid> marks_;
  /// The apparent forms of the first `disguised_count_` of `givens_`. Few runs need them, so they
  /// are worked out only when pencil marks turn up.
  FirstSightings<Grid> disguised_;
  std::size_t disguised_count_ = 0;
  Minlex minlex_;
};

}  // namespace sudoku::equivalence
