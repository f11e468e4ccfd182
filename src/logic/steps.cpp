#include "logic/steps.hpp"

#include "logic/model/techniques.hpp"
#include "logic/walk.hpp"

namespace sudoku::logic {
namespace {

bool places_digit(const Step& step) { return step.effect.placed != CandidateSet{}; }

bool overlap(const CandidateSet& some, const CandidateSet& others) {
  return !std::ranges::equal(some, others, [](Cells a, Cells b) { return !(a & b).any(); });
}

/// Goes backwards, and keeps the steps that are wanted and the removals that those rely on.
template <class IsWanted>
std::vector<Step> pruned(std::span<const Step> steps, const IsWanted& is_wanted) {
  std::vector<Step> kept;
  CandidateSet premise{};
  for (; !steps.empty(); steps = steps.first(steps.size() - 1)) {
    const Step* step = &steps.back();
    if (!is_wanted(*step) && !overlap(step->effect.removed, premise)) continue;
    kept.push_back(*step);
    // What a digit takes from its cell and its peers needs no earlier step.
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      for (const Cell cell : step->effect.placed[digit]) {
        premise[digit] -= kSeenBy[cell];
        for (Cells& cells : premise) cells -= Cells::of(cell);
      }
    }
    for (DigitIndex digit = 0; digit < kSide; ++digit)
      premise[digit] |= step->reason.premise[digit];
  }
  std::ranges::reverse(kept);
  return kept;
}

/// All proofs of a round are about the position before it. As far as it can, this puts a proof
/// ahead of the steps that take away candidates that it names.
void add_in_order(std::vector<Step> round, std::vector<Step>& steps) {
  while (!round.empty()) {
    const auto spoils_another = [&](const Step& step) {
      return step.proof && std::ranges::any_of(round, [&](const Step& other) {
               return &other != &step &&
                      (places_digit(step) || overlap(step.effect.removed, other.reason.premise));
             });
    };
    auto next = std::ranges::find_if_not(round, spoils_another);
    if (next == round.end()) next = round.begin();
    steps.push_back(std::move(*next));
    round.erase(next);
  }
}

bool singles_finish(SinglesBoard board, std::span<const Step> steps) {
  for (const Step& step : steps) board.apply(step.effect);
  board.fill_in(kNakedSingle);
  return board.is_full();
}

/// Leaves out the steps of a round that are not needed because singles can finish without them.
void cut_short(std::vector<Step>& round, const SinglesBoard& board, bool keeps_first) {
  if (!singles_finish(board, round)) return;
  // The longest proofs come last, so they are the first to go.
  for (std::size_t i = round.size(); i-- > (keeps_first ? 1 : 0);) {
    std::swap(round[i], round.back());
    if (singles_finish(board, std::span(round).first(round.size() - 1))) round.pop_back();
  }
}

}  // namespace

Route route_to_solution(const CandidateGrid& puzzle, const Grid& solution,
                        const Question& question) {
  Walk walk(puzzle, solution, Ladder::Detail::kSteps, question);
  std::vector<Step> steps;
  // The step that gives the puzzle its score stays, even if nothing relies on it.
  const Proof* hardest = nullptr;
  for (SinglesBoard board(puzzle, solution); !walk.is_over();) {
    const Score before = walk.hardest().score;
    std::vector<Step> round = walk.find_round().steps();
    const bool has_risen = walk.hardest().score > before;
    if (has_risen) hardest = round[0].proof.get();
    if (round[0].proof) cut_short(round, board, has_risen);
    for (const Step& step : round) {
      walk.take(step.effect);
      board.apply(step.effect);
    }
    add_in_order(std::move(round), steps);
  }
  if (hardest == nullptr) return {walk.hardest(), std::move(steps)};
  return {walk.hardest(), pruned(steps, [&](const Step& step) {
            return places_digit(step) || step.proof.get() == hardest;
          })};
}

std::vector<Step> steps_to_next_digit(const CandidateGrid& puzzle, const Grid& solution,
                                      const Question& question) {
  std::vector<Step> removals;
  std::vector<Step> best;
  for (Walk walk(puzzle, solution, Ladder::Detail::kSteps, question);
       !walk.is_over() && best.empty();) {
    const Findings findings = walk.take_round();
    for (const Step& step : findings.steps()) {
      if (!places_digit(step)) continue;
      removals.push_back(step);
      std::vector<Step> needed = pruned(removals, places_digit);
      removals.pop_back();
      if (best.empty() || needed.size() < best.size()) best = std::move(needed);
    }
    add_in_order(findings.steps(), removals);
  }
  return best;
}

CandidateGrid marks_after(const CandidateGrid& puzzle, std::span<const Step> steps) {
  Position position(puzzle);
  CandidateGrid marks = puzzle;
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
