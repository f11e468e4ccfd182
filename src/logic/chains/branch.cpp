// How a branch makes its inferences. `branch_proofs.cpp` turns them into sizes and proofs.
#include "logic/chains/branch.hpp"

namespace sudoku::logic {

void Branch::start(const Board& board, Statement assumption, LinkKinds kinds) {
  start_ = &board;
  board_ = board;
  kinds_ = kinds;
  assumes_on_ = assumption.is_on;
  has_contradiction_ = false;
  propagated_ = 0;
  seen_by_pattern_ = {};
  stalled_at_ = Depth::kSingles;
  inner_.clear();
  positions_.fill(0);
  entries_[0] = {assumption.candidate, 0, 1, 0, Cause::kAssumed};
  positions_[assumption.candidate] = length_ = 1;
  if (assumption.is_on) turn_rivals_off(0);
  propagate();
}

inline void Branch::infer(Candidate candidate, Cause cause, std::size_t source,
                          std::size_t parent) {
  const Index position = positions_[candidate];
  const bool is_known = position != 0;
  if (has_contradiction_) return;
  entries_[length_] = {candidate, static_cast<std::uint16_t>(source),
                       static_cast<std::uint16_t>(entries_[parent].least_size + 1), 0, cause};
  if (!is_known) {
    positions_[candidate] = ++length_;
  } else if (statement(static_cast<Index>(position - 1)).is_on != (cause == Cause::kLastInNeed)) {
    has_contradiction_ = true;
  }
}

void Branch::turn_rivals_off(Index index) {
  const Candidate candidate = entries_[index].candidate;
  for (const std::size_t rival : Bits(board_.rivals(candidate) & kinds_.weak_rivals()))
    infer(rival_of(candidate, rival), Cause::kRival, index, index);
}

/// Takes the candidates that are off from the board, one at a time. If that leaves a need with one
/// member, the member is on, and its rivals are turned off before the next candidate is taken.
void Branch::propagate() {
  for (; propagated_ < length_ && !has_contradiction_; ++propagated_) {
    if (statement(propagated_).is_on) continue;
    const auto& seats = kSeats[entries_[propagated_].candidate];
    unsigned singles = 0;
    for (std::size_t kind = 0; kind < kNeedKinds; ++kind)
      singles |= unsigned{size_of(board_.vacate(seats[kind])) == 1} << kind;
    if (!kinds_.strong_in_cells) singles &= ~1U;
    const Index first_on = length_;
    for (const std::size_t kind : Bits(singles)) {
      infer(*board_.members(seats[kind].need), Cause::kLastInNeed, seats[kind].need, propagated_);
    }
    for (Index index = first_on, end = length_; index < end; ++index) turn_rivals_off(index);
  }
}

void Branch::deepen(Depth depth, BranchContext& context) {
  while (!has_contradiction_ && stalled_at_ < depth) {
    const bool has_moved = apply_pattern(context) || apply_inner_chains(depth, context);
    stalled_at_ = has_moved ? Depth::kSingles : depth;
    propagate();
  }
}

/// Applies the first kind of pattern that removes anything, and returns whether there was one.
bool Branch::apply_pattern(BranchContext& context) {
  std::vector<PatternVictim>& victims = context.pattern_victims;
  victims.clear();
  const Index stall = length_;
  for (std::uint8_t pattern = 0; pattern < kInnerPatterns.size() && victims.empty(); ++pattern) {
    for (Index& index = seen_by_pattern_[pattern]; index < stall; ++index) {
      if (!statement(index).is_on)
        kInnerPatterns[pattern].find(board_, entries_[index].candidate, victims);
    }
    for (const auto& [victim, needs] : victims) {
      if (positions_[victim] != 0) continue;
      infer(victim, Cause::kInner, inner_.size(), 0);
      inner_.push_back({stall, Depth::kPatterns, pattern, needs});
    }
  }
  return !victims.empty();
}

bool Branch::apply_inner_chains(Depth depth, BranchContext& context) {
  if (depth == Depth::kPatterns || *context.work_left <= 0) return false;
  const Numbering& numbering = *context.numbering;
  const auto work = static_cast<std::int64_t>(numbering.candidates().size() * numbering.passes());
  std::vector<Candidate> victims;
  Depth rule = depth < Depth::kTrials ? Depth::kChains : Depth::kTrials;
  if (rule == Depth::kChains) {
    *context.work_left -= work;
    context.links.connect(board_, kAllLinks);
    context.links.find_victims_of_chains(board_, numbering, victims);
  } else {
    *context.work_left -= 4 * work;
    context.trials.find_victims(board_, victims);
    if (victims.empty() && apply_inner_cases(context)) return true;
  }
  if (victims.empty() && rule != depth) {
    rule = depth;
    if (depth == Depth::kCases) context.links.find_victims_of_cases(board_, numbering, victims);
    if (depth == Depth::kNestedTrials) find_nested_victims(context, victims);
  }
  const Index stall = length_;
  for (const Candidate victim : victims) {
    infer(victim, Cause::kInner, inner_.size(), 0);
    inner_.push_back({stall, rule});
  }
  return !victims.empty();
}

bool Branch::apply_inner_cases(BranchContext& context) {
  const Index stall = length_;
  context.trials.find_victims_of_cases(board_, [&](Candidate victim, Need need) {
    infer(victim, Cause::kInner, inner_.size(), 0);
    inner_.push_back(
        {.stall = stall, .rule = Depth::kTrials, .needs = {need}, .is_by_cases = true});
  });
  return length_ > stall || has_contradiction_;
}

void Branch::find_nested_victims(BranchContext& context, std::vector<Candidate>& victims) const {
  Branch nested;
  for (const Candidate candidate : context.numbering->candidates()) {
    if (positions_[candidate] != 0) continue;
    nested.start(board_, on(candidate));
    nested.deepen(Depth::kChains, context);
    if (nested.has_contradiction()) victims.push_back(candidate);
  }
}

}  // namespace sudoku::logic
