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
        return Reason{say("A search of all ways to go on rules out the other candidates of {}",
                          cell_name(cell)),
                      {}};
      });
    }
  }
}

Findings easiest(const Position& position, const Grid& solution, bool keeps_steps,
                 bool skips_direct) {
  Findings findings(position, keeps_steps);
  for (Technique* technique : kLadder) {
    if (skips_direct && is_direct(technique)) continue;
    technique(position, findings);
    if (findings.any()) return findings;
  }
  exhaustive_search(position, solution, findings);
  return findings;
}

/// A step, after those of the earlier ones that it relies on.
std::vector<Step> needed_for(const Step& last, const std::vector<Step>& earlier) {
  std::vector<Step> needed{last};
  Options premise = last.reason.premise;
  const auto meet = [](Cells some, Cells other) { return !(some & other).any(); };
  for (auto step = earlier.rbegin(); step != earlier.rend(); ++step) {
    if (std::ranges::equal(step->effect.removed, premise, meet)) continue;
    needed.push_back(*step);
    for (DigitIndex digit = 0; digit < kSide; ++digit)
      premise[digit] |= step->reason.premise[digit];
  }
  std::ranges::reverse(needed);
  return needed;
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
    const Findings findings = easiest(position, solution, steps != nullptr,
                                      steps == nullptr && hardest.score >= kBeyondDirect);
    if (findings.rating().score > hardest.score) hardest = findings.rating();
    if (steps != nullptr)
      steps->insert(steps->end(), findings.steps().begin(), findings.steps().end());
    apply(findings.effect(), position);
  }
  return hardest;
}

std::vector<Step> first_steps(const Candidates& puzzle, const Grid& solution, std::uint64_t count) {
  std::vector<Step> steps;
  for (Position position(puzzle); position.open().any() && steps.size() < count;) {
    const Findings findings = easiest(position, solution, true, false);
    steps.insert(steps.end(), findings.steps().begin(), findings.steps().end());
    apply(findings.effect(), position);
  }
  steps.resize(std::min<std::uint64_t>(steps.size(), count));
  return steps;
}

std::vector<Step> steps_to_next_digit(const Candidates& puzzle, const Grid& solution) {
  std::vector<Step> removals;
  std::vector<Step> best;
  for (Position position(puzzle); position.open().any() && best.empty();) {
    const Findings findings = easiest(position, solution, true, false);
    for (const Step& step : findings.steps()) {
      if (step.effect.placed == Options{}) continue;
      std::vector<Step> needed = needed_for(step, removals);
      if (best.empty() || needed.size() < best.size()) best = std::move(needed);
    }
    removals.insert(removals.end(), findings.steps().begin(), findings.steps().end());
    apply(findings.effect(), position);
  }
  return best;
}

Candidates marks_after(const Candidates& puzzle, const std::vector<Step>& steps) {
  Position position(puzzle);
  Candidates marks = puzzle;
  for (const Step& step : steps) {
    apply(step.effect, position);
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      for (const Cell cell : step.effect.placed[digit]) marks[cell] = bit(digit);
    }
  }
  for (const Cell cell : position.open()) marks[cell] = position.candidates(cell);
  return marks;
}

}  // namespace sudoku::logic
