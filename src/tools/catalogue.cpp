#include "tools/catalogue.hpp"

#include "core/elimination.hpp"

namespace sudoku::tools {

Likeness likeness_of(const Candidates& puzzle, const Grid* solution, Minlex& minlex) {
  const Grid singles = givens_of(puzzle);
  if (!has_pencil_marks(puzzle)) return {minlex(singles)};
  if (const Grid apparent = apparent_givens(puzzle); pencil_marks_of(apparent) == puzzle) {
    return {minlex(apparent), true};
  }
  const auto allows = [](DigitSet marks, DigitSet needed) { return without(needed, marks) == 0; };
  if (std::ranges::equal(puzzle, pencil_marks_of(singles), allows)) return {minlex(singles)};
  const Transformation turn = minlex.transformation_for(solution != nullptr ? *solution : Grid{});
  return {.marks = std::make_unique<Candidates>(turn(puzzle))};
}

std::optional<Sighting> Catalogue::note(const Likeness& likeness, Sighting sighting) {
  if (likeness.marks) return marks_.note(*likeness.marks, sighting);
  const std::optional<Sighting> disguised = find_in_other_guise(likeness);
  const auto same = (likeness.is_apparent ? apparent_ : givens_).note(likeness.form, sighting);
  return disguised ? disguised : same;
}

std::optional<Sighting> Catalogue::find(const Likeness& likeness) {
  if (likeness.marks) return marks_.find(*likeness.marks);
  const auto same = (likeness.is_apparent ? apparent_ : givens_).find(likeness.form);
  return same ? same : find_in_other_guise(likeness);
}

Grid Catalogue::apparent_form(const Grid& givens) {
  const Grid apparent = apparent_givens(pencil_marks_of(givens));
  return apparent == givens ? givens : minlex_(apparent);
}

std::optional<Sighting> Catalogue::find_in_other_guise(const Likeness& likeness) {
  if (!likeness.is_apparent) {
    return apparent_.size() == 0 ? std::nullopt : apparent_.find(apparent_form(likeness.form));
  }
  for (; disguised_count_ < givens_.size(); ++disguised_count_) {
    const auto [form, sighting] = givens_[disguised_count_];
    disguised_.note(apparent_form(form), sighting);
  }
  return disguised_.find(likeness.form);
}

}  // namespace sudoku::tools
