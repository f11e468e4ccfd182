#include "output/diagnosis_wording.hpp"

#include "output/phrases.hpp"

namespace sudoku::output {

std::string phrase_for(const tools::Typo& typo, const Grid& typed) {
  using Kind = tools::Typo::Kind;
  using text::say;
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

std::string list_of_givens(std::span<const tools::Given> givens) {
  std::vector<std::string> items;
  for (const auto [cell, digit] : givens)
    items.push_back(text::say("{}={}", cell_name(cell), symbol_of(digit)));
  return text::list_of(items);
}

}  // namespace sudoku::output
