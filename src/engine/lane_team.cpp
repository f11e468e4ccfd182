#include "engine/lane_team.hpp"

#include "core/bits.hpp"

namespace sudoku::engine {
namespace {

/// Bounds the memory of a turn that lists solutions.
constexpr std::size_t kSolutionsPerTurn = 1024;
/// Until a turn has found this many solutions, the cache is not worth its cost.
constexpr std::uint64_t kLargeCount = 64;

}  // namespace

Harvest LaneTeam::take_turn(Task& task, Goal goal, std::size_t rounds) {
  Harvest harvest;
  for (std::size_t round = 0; round < rounds; ++round) {
    employ_idle_lanes(task);
    if (lanes_.active() == 0) break;

    const bool counting = goal.keep == 0 && harvest.count >= kLargeCount;
    const Verdicts& verdicts = lanes_.advance(counting ? kCountingPace : kSolvingPace);
    for (const std::size_t lane : Bits(verdicts.solved)) {
      if (harvest.solutions.size() < goal.keep) {
        lanes_.kernel().store_solution(lanes_.top(lane), harvest.solutions.emplace_back());
      }
      ++harvest.count;
      finish_node(lane, 1);
    }
    for (const std::size_t lane : Bits(verdicts.dead)) finish_node(lane, 0);
    const LaneMask recalled = counting ? recall(verdicts.stalled, harvest) : 0;
    for (const std::size_t lane : Bits(verdicts.stalled & ~recalled)) {
      ++harvest.guesses;
      lanes_.guess(lane);
    }
    if (harvest.count >= goal.limit || harvest.solutions.size() >= kSolutionsPerTurn) break;
  }
  hand_back(task);
  return harvest;
}

void LaneTeam::employ_idle_lanes(Task& task) {
  for (const std::size_t lane : Bits(~lanes_.active())) {
    if (task.empty() && !offer_shallowest_node(task)) return;
    lanes_.start(lane) = task.back();
    task.pop_back();
    counts_[lane].open.clear();
  }
}

/// Takes it from the lane that has most left to try. That lane never finishes with the node, so
/// the entries that are open for it never reach the cache.
bool LaneTeam::offer_shallowest_node(Task& task) {
  std::size_t busiest = 0;
  std::size_t most = 0;
  for (const std::size_t lane : Bits(lanes_.active())) {
    const std::size_t untried = lanes_.untried(lane);
    busiest = untried > most ? lane : busiest;
    most = std::max(most, untried);
  }
  if (most > 0) task.push_back(lanes_.take_shallowest(busiest));
  return most > 0;
}

void LaneTeam::hand_back(Task& task) {
  while (lanes_.active() != 0) {
    for (const std::size_t lane : Bits(lanes_.active())) {
      const bool is_last = lanes_.untried(lane) == 0;
      task.push_back(is_last ? lanes_.top(lane) : lanes_.take_shallowest(lane));
      if (is_last) lanes_.stop(lane);
    }
  }
}

/// Finishes the lanes whose remainder has a known count, and returns them. The others' counts will
/// be remembered. It goes in stages, so that the lanes wait for memory together.
LaneMask LaneTeam::recall(LaneMask stalled, Harvest& harvest) {
  if (!cache_) cache_ = std::make_unique_for_overwrite<CountCache>();
  std::array<Remainder, kLanes> remainders;
  std::array<std::uint16_t, kLanes> hashes;
  LaneMask likely = 0;
  for (const std::size_t lane : Bits(stalled)) {
    hashes[lane] = lanes_.kernel().pack_remainder(lanes_.top(lane), remainders[lane]);
  }
  for (const std::size_t lane : Bits(stalled)) {
    likely |= LaneMask{cache_->may_hold(hashes[lane])} << lane;
  }
  LaneMask recalled = 0;
  for (const std::size_t lane : Bits(likely)) {
    if (const auto known = cache_->find(remainders[lane], hashes[lane])) {
      harvest.count += *known;
      finish_node(lane, *known);
      recalled |= lane_bit(lane);
    }
  }
  for (const std::size_t lane : Bits(stalled & ~recalled)) {
    const CountCache::Ticket ticket = cache_->open(remainders[lane], hashes[lane]);
    counts_[lane].open.push_back({&lanes_.top(lane), ticket, counts_[lane].count});
  }
  return recalled;
}

void LaneTeam::finish_node(std::size_t lane, std::uint64_t solutions) {
  auto& [count, open] = counts_[lane];
  count += solutions;
  for (; !open.empty() && open.back().node == &lanes_.top(lane); open.pop_back()) {
    cache_->close(open.back().ticket, count - open.back().count_before);
  }
  if (!lanes_.backtrack(lane)) lanes_.stop(lane);
}

}  // namespace sudoku::engine
