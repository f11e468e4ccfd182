#include "logic/ladder.hpp"

#include "logic/model/techniques.hpp"
#include "logic/phrases.hpp"

namespace sudoku::logic {
namespace {

struct Rung {
  Technique* technique;
  /// Of its easiest step.
  Score score;
  /// From this score on it cannot change a rating: singles are filled in beforehand, and a direct
  /// technique only places what a later one and a single would.
  Score needless_from = kStuck;
};

constexpr auto kPatternRungs = std::to_array<Rung>({
    {last_cell, 10, 0},
    {hidden_single_in_box, 12, 0},
    {hidden_single_in_line, 15, 0},
    {direct_pointing, 17, 26},
    {direct_claiming, 19, 28},
    {direct_hidden_pair, 20, 34},
    {naked_single, 23, 23},
    {direct_hidden_triple, 25, 40},
    {pointing, 26},
    {claiming, 28},
    {naked_pair, 30},
    {x_wing, 32},
    {hidden_pair, 34},
    {naked_triple, 36},
    {swordfish, 38},
    {hidden_triple, 40},
    {xy_wing, 42},
    {xyz_wing, 44},
    {unique_loop, 45},
    {naked_quad, 50},
    {jellyfish, 52},
    {hidden_quad, 54},
    {bivalue_universal_grave, 56},
    {aligned_pair, 62},
});

/// From here on, aligned triplets and Nishio are tried only before the score would rise. They take
/// long, and seldom find what the chains after them do not.
constexpr Score kBeyondRareTechniques = 82;

/// When all else fails, the search that found the solution is the argument.
void exhaustive_search(const Position& position, const Grid& solution, Findings& findings) {
  Effect effect;
  for (const Cell cell : position.open()) effect.placed[solution[cell] - 1U] |= Cells::of(cell);
  findings.add(kExhaustiveSearch, effect, [] {
    return Reason{
        "No chain within the limits makes headway, but a search of all ways to go on leaves only "
        "one",
        {}};
  });
}

}  // namespace

Findings Ladder::climb(const Position& position, Score reached) {
  Findings findings(position, detail_ == Detail::kSteps);
  if (!try_patterns(position, reached, findings) && !try_chains(position, reached, findings)) {
    exhaustive_search(position, *solution_, findings);
  }
  return findings;
}

bool Ladder::is_beyond_question(Rating least, Findings& findings) const {
  if (least.score < question_->settled_from) return false;
  findings.set({.score = least.score, .is_exact = false}, {}, {});
  return true;
}

bool Ladder::try_patterns(const Position& position, Score reached, Findings& findings) const {
  for (const Rung& rung : kPatternRungs) {
    if (detail_ == Detail::kRating && reached >= rung.needless_from) continue;
    if (is_beyond_question({rung.score}, findings)) return true;
    rung.technique(position, findings);
    if (findings.any()) return true;
  }
  return false;
}

template <class Find>
bool Ladder::try_chain(Scale scale, Score reached, Findings& findings, const Find& find) const {
  if (is_beyond_question(scale, findings)) return true;
  ChainFindings harvest(reached, detail_ == Detail::kSteps);
  find(harvest);
  harvest.hand_in(findings);
  return harvest.any();
}

ChainFinder& Ladder::chains_in(const Position& position) {
  if (!chains_) chains_ = std::make_unique<ChainFinder>(*puzzle_, *solution_, question_->heartbeat);
  chains_->look_at(position);
  return *chains_;
}

bool Ladder::try_rare_techniques(const Position& position, Score reached, Findings& findings) {
  Findings found(position, detail_ == Detail::kSteps);
  if (!is_beyond_question(kNishio, found)) aligned_triplet(position, found);
  if (!found.any() && !try_chain(kNishio, reached, found,
                                 [&](ChainFindings& harvest) { chains_->find_nishios(harvest); }))
    return false;
  findings = std::move(found);
  return true;
}

bool Ladder::try_chains(const Position& position, Score reached, Findings& findings) {
  ChainFinder& chains = chains_in(position);
  if (try_chain(kOneDigitCycle, reached, findings,
                [&](ChainFindings& harvest) { chains.find_static_chains(harvest); }))
    return true;
  const bool defers_rare = reached >= kBeyondRareTechniques;
  if (!defers_rare && try_rare_techniques(position, reached, findings)) return true;
  bool has_found = try_chain(kMultipleChain, reached, findings,
                             [&](ChainFindings& harvest) { chains.find_multiple_chains(harvest); });
  for (std::size_t depth = 0; depth < kDynamicChains.size() && !has_found; ++depth) {
    has_found = try_chain(kDynamicChains[depth], reached, findings, [&](ChainFindings& harvest) {
      chains.find_dynamic_chains(static_cast<Depth>(depth), harvest);
    });
  }
  const bool would_rise = !has_found || findings.rating().score > reached;
  return (defers_rare && would_rise && try_rare_techniques(position, reached, findings)) ||
         has_found;
}

bool Ladder::can_finish_by_trials(SinglesBoard board) {
  for (board.fill_in(kNakedSingle); !board.is_full(); board.fill_in(kNakedSingle)) {
    const Effect effect = chains_in(board.position()).refute_by_trials();
    if (effect.removed == CandidateSet{}) return false;
    board.apply(effect);
  }
  return true;
}

}  // namespace sudoku::logic
