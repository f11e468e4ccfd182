#include "output/step_wording.hpp"

#include "output/phrases.hpp"
#include "output/proof_notation.hpp"

namespace sudoku::output {
namespace {

using logic::Uniqueness;
using text::say;

std::string lines_name(logic::ParallelLines lines) {
  return (lines.first == kFirstColumn ? "columns " : "rows ") + digit_list(lines.lines);
}

/// Words how the guardians of a deadly pattern are used. The result continues a sentence.
struct DeductionClause {
  /// The names of the cells that have guardians.
  std::string guarded;

  std::string operator()(Uniqueness::OneCell /*cell*/) const { return {}; }
  std::string operator()(Uniqueness::OneDigit guardian) const {
    return say(", and only {} in {} prevents it", guardian.digit + 1, guarded);
  }
  std::string operator()(Uniqueness::ConfinedDigit confined) const {
    return say(", and {} needs its {} in {}", unit_name(confined.unit), confined.digit + 1,
               guarded);
  }
  std::string operator()(const Uniqueness::Subset& subset) const {
    return say(", and what prevents it in {} takes up {} together with {}", guarded,
               digit_list(subset.digits), cell_list(subset.partners));
  }
};

/// Words each kind of reason as the start of a sentence.
struct ReasonClause {
  std::string operator()(const logic::LastCell& last) const {
    return say("Only one cell of {} is open", unit_name(last.unit));
  }
  std::string operator()(const logic::HiddenSingle& single) const {
    return say("There is only one place for {} in {}", single.digit + 1, unit_name(single.unit));
  }
  std::string operator()(const logic::NakedSingle& single) const {
    return say("Every other digit is ruled out of {}", cell_name(single.cell));
  }
  std::string operator()(const logic::LockedDigit& lock) const {
    return say(
        "In {}, {} can only be in {}{}", unit_name(lock.base), lock.digit + 1,
        unit_name(lock.cover),
        lock.single_in ? ", which leaves it one place in " + unit_name(*lock.single_in) : "");
  }
  std::string operator()(const logic::NakedSubset& subset) const {
    return say("In {}, {} hold only {} between them", unit_name(subset.unit),
               cell_list(subset.cells), digit_list(subset.digits));
  }
  std::string operator()(const logic::HiddenSubset& subset) const {
    return say("In {}, {} can only be in {}{}", unit_name(subset.unit), digit_list(subset.digits),
               cell_list(subset.cells),
               subset.single ? say(", which leaves one place for {}", *subset.single + 1) : "");
  }
  std::string operator()(const logic::Fish& fish) const {
    return say("In {}, {} can only be in {}", lines_name(fish.base), fish.digit + 1,
               lines_name(fish.cover));
  }
  std::string operator()(const logic::Wing& wing) const {
    return say("Whether {} is {}, {} is {}", cell_name(wing.pivot.cell),
               digit_list(wing.pivot.digits, "or"), cell_list(wing.holders, "or"), wing.digit + 1);
  }
  std::string operator()(const Uniqueness& pattern) const {
    return say("{} would allow a second solution{}",
               pattern.pair
                   ? say("Only {} in {}", digit_list(*pattern.pair), cell_list(pattern.cells))
                   : "Two candidates in every cell, and each twice in every unit,",
               std::visit(DeductionClause{cell_list(pattern.guarded, "or")}, pattern.deduction));
  }
  std::string operator()(const logic::AlignedCells& aligned) const {
    std::vector<std::string> excluders;
    for (const auto [cell, digits] : aligned.excluders)
      excluders.push_back(say("({}){}", digits_name(digits), cell_name(cell)));
    return say("{} must leave a digit for each of {}", cell_list(aligned.cells),
               text::list_of(excluders));
  }
  std::string operator()(const logic::SharedProof& proof) const { return clause_for(*proof); }
  std::string operator()(const logic::ExhaustiveSearch& /*search*/) const {
    return "No chain within the limits makes headway, but a search of all ways to go on leaves "
           "only one";
  }
};

}  // namespace

std::string conclusions_of(const logic::Effect& effect) {
  std::string conclusions;
  const auto add = [&](const std::string& conclusion) {
    conclusions.append(conclusions.empty() ? "" : "; ").append(conclusion);
  };
  DigitSet told = 0;
  for (logic::DigitIndex digit = 0; digit < kSide; ++digit) {
    for (const Cell cell : effect.placed[digit]) add(say("{} is {}", cell_name(cell), digit + 1));
    const Cells cells = effect.removed[digit];
    if (!cells.any() || (told & logic::bit(digit)) != 0) continue;
    // All digits that leave the same cells are told together.
    DigitSet digits = 0;
    for (logic::DigitIndex other = digit; other < kSide; ++other) {
      if (effect.removed[other] == cells) digits |= logic::bit(other);
    }
    told |= digits;
    add(say("{} cannot be {}", cell_list(cells), digit_list(digits, "or")));
  }
  return conclusions;
}

std::string sentence_for(const logic::Step& step) {
  return say("{}, so {}.", std::visit(ReasonClause(), step.argument.reason),
             conclusions_of(step.effect));
}

std::string technique_of(const logic::Step& step) {
  return say("{}{}", step.rating.technique->name,
             step.proof() != nullptr ? ", " + score_name(step.rating.score) : "");
}

}  // namespace sudoku::output
