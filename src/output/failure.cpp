#include "output/failure.hpp"

#include "output/phrases.hpp"
#include "text/escape.hpp"

namespace sudoku::output {
namespace {

using text::say;

struct ReasonForFlaw {
  std::string operator()(const auto& flaw) const { return flaw.reason(); }
  std::string operator()(const tools::WrongEntries& flaw) const {
    if (!flaw.cells.any()) return "no solution has all the digits that were entered";
    return say("{} {} wrong", cell_list(flaw.cells), flaw.cells.has_one() ? "is" : "are");
  }
  std::string operator()(const tools::WrongClueCount& flaw) const {
    const auto [fewest, most] = flaw.expected;
    return say("{}, expected {}{}", text::counted(flaw.clues, "clue"), fewest,
               fewest == most ? "" : say(" to {}", most));
  }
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

std::string phrase_for(const tools::Typo& typo, const Grid& typed) {
  using Kind = tools::Typo::Kind;
  const auto [cell, digit] = typo.corrections.front();
  const Cell other = typo.corrections.back().cell;
  const auto given_in = [&](Cell at) {
    return say("the {} in {}", symbol_of(typed[at]), cell_name(at));
  };
  switch (typo.kind) {
    case Kind::kSwapped:
      return say("{} and {} are swapped", given_in(std::min(cell, other)),
                 given_in(std::max(cell, other)));
    case Kind::kMoved: return say("{} belongs in {}", given_in(cell), cell_name(other));
    case Kind::kExtra: return say("{} is a clue too many", given_in(cell));
    case Kind::kMissing: return say("{} is missing its {}", cell_name(cell), symbol_of(digit));
    case Kind::kWrongDigit: break;
  }
  return say("{}: {} instead of {}", cell_name(cell), symbol_of(digit), symbol_of(typed[cell]));
}

std::string sentence_for(const tools::Conflict& conflict) {
  return text::say("In conflict, and none of them spare: {}.", cell_list(conflict.cells));
}

std::string_view heading_of_typos(const tools::Conflict& conflict) {
  return conflict.typos.empty()
             ? "No change to one given, or to two neighbours, leaves exactly one solution."
             : "Likely typos, since each of these changes leaves exactly one solution:";
}

std::string_view heading_of_typos(const tools::Ambiguity& ambiguity) {
  if (ambiguity.typos.empty()) return {};
  return "Likely typos, since each of these changes leaves one solution and a symmetric pattern:";
}

std::string list_of_givens(std::span<const CellDigit> givens) {
  return text::list_of(givens, "and", [](CellDigit given) {
    return say("{}={}", cell_name(given.cell), symbol_of(given.digit));
  });
}

}  // namespace sudoku::output
