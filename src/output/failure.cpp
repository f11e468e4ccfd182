#include "output/failure.hpp"

#include "output/phrases.hpp"
#include "text/escape.hpp"

namespace sudoku::output {
namespace {

using text::say;

std::string describe_clash(const Clash& clash) {
  return say("two {}s in {} ({}, {})", symbol_of(clash.digit), unit_name(clash.unit),
             cell_name(clash.first), cell_name(clash.second));
}

struct ReasonForFlaw {
  std::string operator()(const tools::Unsolvable& flaw) const {
    if (flaw.clash) return describe_clash(*flaw.clash);
    if (flaw.blocked_cell) return "no solution: no digit fits " + cell_name(*flaw.blocked_cell);
    return "no solution, though no givens clash; 'sudoku explain' shows why";
  }
  std::string operator()(const tools::SeveralSolutions& flaw) const {
    return say("more than one solution: {} can be {} or {}", cell_name(flaw.cell),
               symbol_of(flaw.low), symbol_of(flaw.high));
  }
  std::string operator()(const tools::WrongCell& flaw) const {
    if (flaw.digit == kBlank) return say("{} is blank in the solution", cell_name(flaw.cell));
    return say("{} is {} in the solution, but the puzzle {} {}", cell_name(flaw.cell),
               symbol_of(flaw.digit), is_single(flaw.allowed) ? "gives" : "allows only",
               digits_name(flaw.allowed));
  }
  std::string operator()(const tools::ClashInSolution& flaw) const {
    return "the solution has " + describe_clash(flaw.clash);
  }
  std::string operator()(const tools::WrongEntries& flaw) const {
    if (!flaw.cells.any()) return "no solution has all the digits that were entered";
    return say("{} {} wrong", cell_list(flaw.cells), flaw.cells.has_one() ? "is" : "are");
  }
  std::string operator()(const tools::WrongClueCount& flaw) const {
    const auto [fewest, most] = flaw.expected;
    return say("{}, expected {}{}", text::counted(flaw.clues, "clue"), fewest,
               fewest == most ? "" : say(" to {}", most));
  }
  std::string operator()(const tools::Asymmetry& flaw) const { return flaw.reason(); }
  std::string operator()(const tools::SpareGiven& flaw) const {
    return say("the {} in {} can go", symbol_of(flaw.digit), cell_name(flaw.cell));
  }
  std::string operator()(const tools::UnwantedRating& flaw) const {
    if (!flaw.rating) return "a puzzle with several solutions has no level";
    const auto [score, technique, is_exact] = *flaw.rating;
    if (is_exact)
      return say("{} ({}, {})", logic::level_name(score), score_name(score), technique->name);
    return say("{} or harder (at least {})", logic::level_name(score), score_name(score));
  }
};

}  // namespace

Failure::Failure(const tools::Flaw& flaw) : status_(tools::status_of(flaw)), cause_(flaw) {}

std::string Failure::reason() const {
  const auto* flaw = std::get_if<tools::Flaw>(&cause_);
  return flaw != nullptr ? std::visit(ReasonForFlaw(), *flaw) : std::get<std::string>(cause_);
}

Cells Failure::wrong_entries() const {
  const auto* entries = std::get_if<tools::WrongEntries>(std::get_if<tools::Flaw>(&cause_));
  return entries != nullptr ? entries->cells : Cells();
}

std::string Failure::printable_reason() const {
  // A flaw is worded by this program alone, and so needs no escapes.
  const auto* text = std::get_if<std::string>(&cause_);
  return text != nullptr ? text::printable(*text) : reason();
}

}  // namespace sudoku::output
