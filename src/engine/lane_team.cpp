#include "engine/lane_team.hpp"

#include "core/bits.hpp"
#include "engine/solution_queue.hpp"

namespace sudoku::engine {
namespace {

/// Bounds the memory of a turn that lists solutions.
constexpr std::size_t kSolutionsPerTurn = 1024;

}  // namespace

Harvest LaneTeam::take_turn(Task& task, const Marks* marks, Goal goal, Aim aim,
                            std::size_t rounds) {
  Harvest harvest;
  // The queue points into this, so it must not move.
  harvest.solutions.reserve(std::min<std::uint64_t>(goal.keep, kSolutionsPerTurn + kLanes));
  SolutionQueue solutions(lanes_.kernel());
  for (std::size_t round = 0; round < rounds; ++round) {
    employ_idle_lanes(task);
    if (lanes_.active() == 0) break;

    const Verdicts& verdicts = lanes_.advance(marks, aim);
    for (const std::size_t lane : Bits(verdicts.solved)) {
      if (harvest.solutions.size() < goal.keep) {
        solutions.add(lanes_.nodes().get(lane), harvest.solutions.emplace_back());
      }
      ++harvest.count;
      finish_node(lane, 1);
    }
    for (const std::size_t lane : Bits(verdicts.dead)) finish_node(lane, 0);
    const LaneMask recalled = aim == Aim::kCounting ? recall(verdicts.stalled, marks, harvest) : 0;
    for (const std::size_t lane : Bits(verdicts.stalled & ~recalled)) {
      ++harvest.guesses;
      lanes_.guess(lane);
    }
    if (harvest.count >= goal.limit || harvest.solutions.size() >= kSolutionsPerTurn) break;
  }
  solutions.flush();
  hand_back(task);
  return harvest;
}

void LaneTeam::employ_idle_lanes(Task& task) {
  for (const std::size_t lane : Bits(~lanes_.active())) {
    if (task.empty() && !offer_shallowest_node(task)) return;
    lanes_.start(lane, task.back());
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
      task.push_back(is_last ? lanes_.nodes().get(lane) : lanes_.take_shallowest(lane));
      if (is_last) lanes_.stop(lane);
    }
  }
}

/// Finishes the lanes whose remainder has a known count, and returns them. The others' counts will
/// be remembered. It goes in stages, so that the lanes wait for memory together.
LaneMask LaneTeam::recall(LaneMask stalled, const Marks* marks, Harvest& harvest) {
  if (!cache_) cache_ = std::make_unique<CountCache>();
  Remainders remainders;
  lanes_.kernel().pack_remainders(lanes_.nodes(), marks, stalled, remainders);
  LaneMask likely = 0;
  for (const std::size_t lane : Bits(stalled)) {
    likely |= LaneMask{cache_->may_hold(remainders, lane)} << lane;
  }
  LaneMask recalled = 0;
  for (const std::size_t lane : Bits(likely)) {
    if (const auto known = cache_->find(remainders, lane)) {
      harvest.count += *known;
      finish_node(lane, *known);
      recalled |= lane_bit(lane);
    }
  }
  for (const std::size_t lane : Bits(stalled & ~recalled)) {
    const CountCache::Ticket ticket = cache_->open(remainders, lane);
    counts_[lane].open.push_back({lanes_.depth(lane), ticket, counts_[lane].count});
  }
  return recalled;
}

void LaneTeam::finish_node(std::size_t lane, std::uint64_t solutions) {
  auto& [count, open] = counts_[lane];
  count += solutions;
  for (; !open.empty() && open.back().depth == lanes_.depth(lane); open.pop_back()) {
    cache_->close(open.back().ticket, count - open.back().count_before);
  }
  if (!lanes_.backtrack(lane)) lanes_.stop(lane);
}

}  // namespace sudoku::engine
