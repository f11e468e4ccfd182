#include "equivalence/catalogue.hpp"

#include "core/elimination.hpp"
#include "equivalence/marks_form.hpp"

namespace sudoku::equivalence {

Signature signature_of(const CandidateGrid& puzzle, Minlex& minlex) {
  const Grid singles = givens_of(puzzle);
  if (!has_pencil_marks(puzzle)) return {minlex(singles)};
  if (const Grid apparent = apparent_givens(puzzle); pencil_marks_of(apparent) == puzzle) {
    return {minlex(apparent), true};
  }
  const auto allows = [](DigitSet marks, DigitSet needed) { return without(needed, marks) == 0; };
  if (std::ranges::equal(puzzle, pencil_marks_of(singles), allows)) return {minlex(singles)};
  return {.marks = std::make_unique<CandidateGrid>(form_of_marks(puzzle))};
}

std::optional<Sighting> Catalogue::note(const Signature& signature, Sighting sighting) {
  if (signature.marks) return marks_.note(*signature.marks, sighting);
  const std::optional<Sighting> disguised = find_in_other_guise(signature);
  const auto same = (signature.is_apparent ? apparent_ : givens_).note(signature.form, sighting);
  return disguised ? disguised : same;
}

std::optional<Sighting> Catalogue::find(const Signature& signature) {
  if (signature.marks) return marks_.find(*signature.marks);
  const auto same = (signature.is_apparent ? apparent_ : givens_).find(signature.form);
  return same ? same : find_in_other_guise(signature);
}

Grid Catalogue::apparent_form(const Grid& givens) {
  const Grid apparent = apparent_givens(pencil_marks_of(givens));
  return apparent == givens ? givens : minlex_(apparent);
}

std::optional<Sighting> Catalogue::find_in_other_guise(const Signature& signature) {
  if (!signature.is_apparent) {
    return apparent_.size() == 0 ? std::nullopt : apparent_.find(apparent_form(signature.form));
  }
  for (; disguised_count_ < givens_.size(); ++disguised_count_) {
    const auto& [form, sighting] = givens_[disguised_count_];
    disguised_.note(apparent_form(unpacked(form)), sighting);
  }
  return disguised_.find(signature.form);
}

}  // namespace sudoku::equivalence
