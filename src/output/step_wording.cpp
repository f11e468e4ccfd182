#include "output/step_wording.hpp"

#include "output/phrases.hpp"

namespace sudoku::output {
namespace {

using logic::Candidate, logic::Chain, logic::Inference, logic::Need, logic::Proof, logic::Statement;
using logic::cell_of, logic::kind_of, logic::kOfCell, logic::Uniqueness;
using text::say;
using Lines = std::vector<std::string>;

std::string cell_text(Candidate candidate) { return cell_name(cell_of(candidate)); }
std::size_t digit_text(Candidate candidate) { return logic::digit_index_of(candidate) + 1; }

std::string in_symbols(Statement statement) {
  return say("{}{}{}", cell_text(statement.candidate), statement.is_on ? "=" : "<>",
             digit_text(statement.candidate));
}
/// Returns a name such as "r4c7" or "3 in row 4".
std::string need_text(Need need) {
  return kind_of(need) == kOfCell
             ? cell_name(need)
             : say("{} in {}", logic::digit_needed(need) + 1, unit_name(logic::unit_of(need)));
}

/// Returns what the proof shows, as the start of a sentence.
std::string clause_for(const Proof& proof) {
  using Kind = Proof::Kind;
  if (proof.kind == Kind::kPattern) {
    return say("{}: {}{}", proof.pattern, need_text(proof.needs[0]),
               proof.needs.size() == 1 ? "" : ", " + need_text(proof.needs[1]));
  }
  const Statement first = proof.branches[0].front().statement;
  const Statement last = proof.branches[0].back().statement;
  switch (proof.kind) {
    case Kind::kChain:
      if (first.candidate == last.candidate) {
        return say("Both ends of this chain are the {} in {}", digit_text(last.candidate),
                   cell_text(last.candidate));
      }
      return say("By this chain, {} or {}", in_words(!first), in_words(last));
    case Kind::kCycle:
      return "In this loop, all that is left of an = is true, or all that is right of one";
    case Kind::kEitherWay:
      return say("The same follows whether or not {}", in_words(logic::on(first.candidate)));
    case Kind::kContradiction:
      return say("If {}, then {} both is and is not {}", in_words(first), cell_text(last.candidate),
                 digit_text(last.candidate));
    default:
      return say("The same follows from every {} {}",
                 kind_of(proof.needs[0]) == kOfCell ? "candidate of" : "place for",
                 need_text(proof.needs[0]));
  }
}

/// Writes a static chain in Eureka notation. Each off and the on after it are a strong link,
/// written with "=", and the weak links between those are written with "-".
std::string eureka(const Chain& chain) {
  const Candidate first = chain[0].statement.candidate;
  std::string line =
      chain[0].statement.is_on ? say("({}){}", digit_text(first), cell_text(first)) : "";
  for (std::size_t i = chain[0].statement.is_on ? 1 : 0; i + 1 < chain.size(); i += 2) {
    const Candidate from = chain[i].statement.candidate;
    const Candidate to = chain[i + 1].statement.candidate;
    line += line.empty() ? "" : " - ";
    line += cell_of(from) == cell_of(to)
                ? say("({}={}){}", digit_text(from), digit_text(to), cell_text(to))
                : say("({}){}={}", digit_text(from), cell_text(from), cell_text(to));
  }
  return line;
}

void add_indented(const Lines& inner, Lines& lines) {
  for (const std::string& line : inner) lines.push_back("  " + line);
}

/// Writes a dynamic chain. A line goes on for as long as each inference follows from the one before
/// it alone.
Lines implications(const Chain& chain) {
  constexpr std::size_t kLongLine = 72;
  Lines lines{in_symbols(chain[0].statement)};
  bool may_go_on = true;
  for (std::size_t i = 1; i < chain.size(); ++i) {
    const Inference& inference = chain[i];
    const bool follows = may_go_on && inference.parents.size() == 1 &&
                         inference.parents[0] + 1U == i && lines.back().size() < kLongLine;
    if (!follows) {
      lines.push_back(text::join(inference.parents, " & ", [&](std::size_t parent) {
        return in_symbols(chain[parent].statement);
      }));
    }
    lines.back() += (lines.back().empty() ? "" : " -> ") + in_symbols(inference.statement);
    may_go_on = inference.inner == nullptr || inference.inner->kind == Proof::Kind::kPattern;
    if (inference.inner == nullptr) continue;
    std::string clause = clause_for(*inference.inner);
    if (!may_go_on) clause[0] = static_cast<char>(clause[0] | 0x20);
    lines.back() += may_go_on ? say(" [{}]", clause) : say(" [{}:]", clause);
    add_indented(lines_of(*inference.inner), lines);
  }
  return lines;
}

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
  Lines conclusions;
  DigitSet told = 0;
  for (logic::DigitIndex digit = 0; digit < kSide; ++digit) {
    for (const Cell cell : effect.placed[digit])
      conclusions.push_back(say("{} is {}", cell_name(cell), digit + 1));
    const Cells cells = effect.removed[digit];
    if (!cells.any() || (told & logic::bit(digit)) != 0) continue;
    // All digits that leave the same cells are told together.
    DigitSet digits = 0;
    for (logic::DigitIndex other = digit; other < kSide; ++other) {
      if (effect.removed[other] == cells) digits |= logic::bit(other);
    }
    told |= digits;
    conclusions.push_back(say("{} cannot be {}", cell_list(cells), digit_list(digits, "or")));
  }
  return text::join(conclusions, "; ");
}

std::string sentence_for(const logic::Step& step) {
  return say("{}, so {}.", std::visit(ReasonClause(), step.argument.reason),
             conclusions_of(step.effect));
}

std::string technique_of(const logic::Step& step) {
  return say("{}{}", step.rating.technique->name,
             step.proof() != nullptr ? ", " + score_name(step.rating.score) : "");
}

std::string in_words(Statement statement) {
  return say("{} is {}{}", cell_text(statement.candidate), statement.is_on ? "" : "not ",
             digit_text(statement.candidate));
}

Lines lines_of(const Proof& proof) {
  Lines lines;
  for (const Chain& chain : proof.branches) {
    if (proof.is_static()) {
      lines.push_back(eureka(chain) + (proof.kind == Proof::Kind::kCycle ? " - loop" : ""));
    } else if (proof.branches.size() == 1) {
      lines = implications(chain);
    } else {
      lines.push_back(say("If {}:", in_words(chain[0].statement)));
      add_indented(implications(chain), lines);
    }
  }
  return lines;
}

}  // namespace sudoku::output
