#include "logic/rating.hpp"

#include "logic/phrases.hpp"
#include "logic/techniques.hpp"

namespace sudoku::logic {
namespace {

/// Easiest first.
constexpr std::array kLadder{
    last_cell,
    hidden_single_in_box,
    hidden_single_in_line,
    direct_pointing,
    direct_claiming,
    direct_hidden_pair,
    naked_single,
    direct_hidden_triple,
    pointing,
    claiming,
    naked_pair,
    x_wing,
    hidden_pair,
    naked_triple,
    swordfish,
    hidden_triple,
    xy_wing,
    xyz_wing,
    unique_loop,
    naked_quad,
    jellyfish,
    hidden_quad,
    bivalue_universal_grave,
    chain,
    one_digit_forcing_chain,
    forcing_chain,
    nested_forcing_chain,
};

/// These only place what a later technique and a single would. That shows in the steps, but cannot
/// change a rating that has passed them all.
constexpr Score kBeyondDirect = 40;
bool is_direct(Technique* technique) {
  return technique == direct_pointing || technique == direct_claiming ||
         technique == direct_hidden_pair || technique == direct_hidden_triple;
}

/// When even nested chains fail, the search that found the solution is the argument.
void exhaustive_search(const Position& position, const Grid& solution, Findings& findings) {
  for (std::size_t size = 2; !findings.any(); ++size) {
    for (const Cell cell : position.cells_with(size)) {
      findings.add({120, "exhaustive search"}, Effect::placing(cell, solution[cell] - 1U), [&] {
        return say("A search of all ways to go on rules out the other candidates of {}",
                   cell_name(cell));
      });
    }
  }
}

}  // namespace

Level level_of(Score score) {
  constexpr std::array<Score, 4> kLevelEnds{15, 25, 50, 100};
  return static_cast<Level>(std::ranges::upper_bound(kLevelEnds, score) - kLevelEnds.begin());
}

std::string score_name(Score score) {
  return std::to_string(score / 10) + '.' + std::to_string(score % 10);
}

Rating rate(const Candidates& puzzle, const Grid& solution, std::vector<Step>* steps) {
  Position position(puzzle);
  Rating hardest;
  while (position.open().any()) {
    Findings findings(position, steps != nullptr);
    for (Technique* technique : kLadder) {
      if (steps == nullptr && hardest.score >= kBeyondDirect && is_direct(technique)) continue;
      technique(position, findings);
      if (findings.any()) break;
    }
    if (!findings.any()) exhaustive_search(position, solution, findings);
    if (findings.rating().score > hardest.score) hardest = findings.rating();
    if (steps != nullptr) {
      steps->insert(steps->end(), findings.steps().begin(), findings.steps().end());
    }
    apply(findings.effect(), position);
  }
  return hardest;
}

}  // namespace sudoku::logic
