#include "logic/steps.hpp"

#include "logic/walk.hpp"

namespace sudoku::logic {
namespace {

bool places_digit(const Step& step) { return step.effect.places_digit(); }

bool overlap(const CandidateSet& some, const CandidateSet& others) {
  return !std::ranges::equal(some, others, [](Cells a, Cells b) { return !(a & b).any(); });
}

/// Returns the steps that are wanted, and the removals that those rely on. It goes through the
/// steps backwards, and collects the premises of those that it keeps.
template <class IsWanted>
std::vector<Step> pruned(std::span<const Step> steps, const IsWanted& is_wanted) {
  std::vector<Step> kept;
  CandidateSet premise{};
  for (; !steps.empty(); steps = steps.first(steps.size() - 1)) {
    const Step* step = &steps.back();
    if (!is_wanted(*step) && !overlap(step->effect.removed, premise)) continue;
    kept.push_back(*step);
    // A placed digit clears its own cell and its peers, so earlier removals there are not needed.
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      for (const Cell cell : step->effect.placed[digit]) {
        premise[digit] -= kSeenBy[cell];
        for (Cells& cells : premise) cells -= Cells::of(cell);
      }
    }
    for (DigitIndex digit = 0; digit < kSide; ++digit)
      premise[digit] |= step->argument.premise[digit];
  }
  std::ranges::reverse(kept);
  return kept;
}

/// Appends a round's steps in an order that reads well. All its proofs are about the position
/// before the round, so a proof goes ahead of the steps that remove candidates that it names, if it
/// can.
void add_in_order(std::vector<Step> round, std::vector<Step>& steps) {
  while (!round.empty()) {
    const auto spoils_another = [&](const Step& step) {
      return step.proof() != nullptr && std::ranges::any_of(round, [&](const Step& other) {
               return &other != &step &&
                      (places_digit(step) || overlap(step.effect.removed, other.argument.premise));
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
  board.fill_in_all();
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
                        const Heartbeat& heartbeat, const RoundObserver& observe) {
  Walk walk(puzzle, solution, Ladder::Detail::kSteps, heartbeat);
  std::vector<Step> steps;
  // The chain that gives the puzzle its score stays in the route, even if nothing relies on it.
  const Proof* hardest = nullptr;
  for (SinglesBoard board(puzzle, solution); !walk.is_over();) {
    Round round = walk.find_round();
    if (observe) observe(walk.position(), walk.hardest().score, round);
    const bool raises_score = round.rating.score > walk.hardest().score;
    const Proof* first_proof = round.steps[0].proof();
    if (raises_score) hardest = first_proof;
    if (first_proof != nullptr) cut_short(round.steps, board, raises_score);
    for (const Step& step : round.steps) {
      walk.take(round.rating, step.effect);
      board.apply(step.effect);
    }
    add_in_order(std::move(round.steps), steps);
  }
  if (hardest == nullptr) return {walk.hardest(), std::move(steps)};
  return {walk.hardest(), pruned(steps, [&](const Step& step) {
            return places_digit(step) || step.proof() == hardest;
          })};
}

std::vector<Step> steps_to_next_digit(const CandidateGrid& puzzle, const Grid& solution,
                                      const Heartbeat& heartbeat) {
  std::vector<Step> removals;
  std::vector<Step> best;
  for (Walk walk(puzzle, solution, Ladder::Detail::kSteps, heartbeat);
       !walk.is_over() && best.empty();) {
    const Round round = walk.take_round();
    for (const Step& step : round.steps) {
      if (!places_digit(step)) continue;
      removals.push_back(step);
      std::vector<Step> needed = pruned(removals, places_digit);
      removals.pop_back();
      if (best.empty() || needed.size() < best.size()) best = std::move(needed);
    }
    add_in_order(round.steps, removals);
  }
  return best;
}

CandidateGrid marks_after(const CandidateGrid& puzzle, std::span<const Step> steps) {
  Position position(puzzle);
  CandidateGrid marks = puzzle;
  for (const Step& step : steps) {
    step.effect.apply_to(position);
    for (const auto [cell, digit] : listed(step.effect.placed)) marks[cell] = set_of(digit);
  }
  for (const Cell cell : position.open()) marks[cell] = position.candidates(cell);
  return marks;
}

}  // namespace sudoku::logic
