#include "engine/wide/lane_team.hpp"

#include "core/bits.hpp"
#include "engine/solution_queue.hpp"

namespace sudoku::engine {
namespace {

/// A turn ends when it has listed this many solutions, which bounds its memory.
constexpr std::size_t kSolutionsPerTurn = 1024;

}  // namespace

TurnResult LaneTeam::take_turn(Task& task, const Marks* marks, Goal goal, Aim aim,
                               std::size_t rounds, TurnResult result) {
  // The queue points into this vector, so the vector must never have to grow.
  result.solutions.reserve(std::min<std::uint64_t>(goal.keep, kSolutionsPerTurn + kLanes));
  SolutionQueue solutions(lanes_.kernel(), SolutionForm::kGrid);
  const auto settle = [&](const Verdicts& verdicts) {
    for (const std::size_t lane : Bits(verdicts.solved)) {
      if (result.solutions.size() < goal.keep) {
        solutions.add(lanes_.node_above_stack(lane), result.solutions.emplace_back().data());
      }
      ++result.count;
    }
    const LaneMask ended = verdicts.solved | verdicts.dead;
    if (aim != Aim::kCounting) return ended;
    for (const std::size_t lane : Bits(ended)) finish_node(lane, verdicts.solved >> lane & 1);
    return ended | recall(verdicts.stalled, marks, result);
  };
  for (std::size_t round = 0; round < rounds; ++round) {
    employ_idle_lanes(task);
    if (lanes_.active() == 0) break;
    result.guesses += count_lanes(lanes_.take_round(marks, aim, settle).guessed);
    if (result.count >= goal.limit || result.solutions.size() >= kSolutionsPerTurn) break;
  }
  solutions.flush();
  hand_back(task);
  return result;
}

void LaneTeam::employ_idle_lanes(Task& task) {
  for (const std::size_t lane : Bits(~lanes_.active())) {
    if (task.empty()) break;
    lanes_.start(lane, task.back());
    task.pop_back();
    counts_[lane].open.clear();
  }
  // A helper drops its old entries. The busy lane's entries that include the node taken are never
  // closed, so no partial count reaches the cache.
  lanes_.share_out([&](std::size_t idle, std::size_t /*busy*/) { counts_[idle].open.clear(); });
}

/// Puts all the untried nodes back into the task, with the shallowest first.
void LaneTeam::hand_back(Task& task) {
  lanes_.store_next_nodes();
  while (lanes_.active() != 0) {
    for (const std::size_t lane : Bits(lanes_.active())) {
      const bool is_last = lanes_.untried(lane) == 0;
      task.push_back(is_last ? lanes_.node_above_stack(lane) : lanes_.take_shallowest(lane));
      if (is_last) lanes_.stop(lane_bit(lane));
    }
  }
}

/// Finishes the nodes whose remainders have a known count, and returns their lanes. It opens an
/// entry in the cache for each of the others. The work goes in stages, so that the lanes wait for
/// memory together.
LaneMask LaneTeam::recall(LaneMask stalled, const Marks* marks, TurnResult& result) {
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
      result.count += *known;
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

/// Adds the solutions of a node that needs no more search, and closes the entries that this
/// completes.
void LaneTeam::finish_node(std::size_t lane, std::uint64_t solutions) {
  auto& [count, open] = counts_[lane];
  count += solutions;
  for (; !open.empty() && open.back().depth == lanes_.depth(lane); open.pop_back()) {
    cache_->close(open.back().ticket, count - open.back().count_before);
  }
}

}  // namespace sudoku::engine
