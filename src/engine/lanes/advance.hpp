// A round of the search: prune, judge, and choose where to guess. The number and the order of the
// sweeps were measured best on all the collections together.
#pragma once

#include "engine/lanes/choose.hpp"
#include "engine/lanes/load.hpp"
#include "engine/lanes/prune.hpp"
#include "engine/lanes/survey.hpp"

namespace sudoku::engine {

/// What the sweeps of a round leave for the verdict, besides the node.
template <class Isa>
struct Traces {
  /// Of the placements before the last sweep.
  Vec<Isa> earlier_sum;
  Vec<Isa> clashing;
};

/// The last sweep must be that of full triads. A lane that guessed without it would crowd a fourth
/// digit into a triad of a sparse grid, and take millions of guesses to notice.
template <class Isa>
SUDOKU_INLINE Traces<Isa> prune(LaneNode<Isa>& node, auto marks, Aim aim) {
  // A count or a long list stays near the leaves, where a guess has few consequences.
  if (aim == Aim::kSolving) sweep<Isa, Rule::kFullTriads>(node, marks);
  const Vec<Isa> clashing = sweep<Isa, Rule::kNakedSingles>(node, marks);
  const Vec<Isa> earlier_sum = sum_of_placements<Isa>(node);
  sweep<Isa, Rule::kFullTriads>(node, marks);
  return {earlier_sum, clashing};
}

/// Givens have many consequences, so the first round is longer. It ends early only where more
/// sweeps would change no verdict.
template <class Isa>
SUDOKU_INLINE Traces<Isa> prune_roots(LaneNode<Isa>& node, auto marks) {
  const Traces<Isa> nothing{};
  sweep<Isa, Rule::kNone>(node, marks);
  sweep<Isa, Rule::kNakedSingles>(node, marks);
  if (decided_lanes<Isa>(sum_of_placements<Isa>(node)) == Isa::kAllLanes) return nothing;
  sweep<Isa, Rule::kNone>(node, marks);
  if (decided_lanes<Isa>(sum_of_placements<Isa>(node)) == Isa::kAllLanes) return nothing;
  return prune<Isa>(node, marks, Aim::kSolving);
}

template <class Isa>
[[gnu::noinline]] void judge(const LaneNode<Isa>& node, auto marks, const Traces<Isa>& traces,
                             Aim aim, std::size_t first_lane, Verdicts& verdicts) {
  const Vec<Isa> sum = sum_of_placements<Isa>(node);
  const LaneMask alive = Isa::zero_lanes(traces.clashing) & ~dead_lanes<Isa>(node, marks);
  const LaneMask solved = alive & decided_lanes<Isa>(sum);
  const LaneMask stalled = alive & ~solved & Isa::zero_lanes(sum ^ traces.earlier_sum);
  if (stalled != 0) {
    const Choice<Isa> choice = choose<Isa>(node, aim);
    Isa::store(&verdicts.band[first_lane], choice.band);
    Isa::store(&verdicts.digit[first_lane], choice.digit);
    Isa::store(&verdicts.placements[first_lane], choice.placements);
  }
  verdicts.dead |= (alive ^ Isa::kAllLanes) << first_lane;
  verdicts.solved |= solved << first_lane;
  verdicts.stalled |= stalled << first_lane;
}

template <class Isa>
void advance_group(NodeRack& nodes, std::size_t first_lane, auto marks, Aim aim,
                   Verdicts& verdicts) {
  LaneNode<Isa> node;
  load_lanes<Isa>(nodes, first_lane, node);
  const Traces<Isa> traces = prune<Isa>(node, marks, aim);
  store_lanes<Isa>(node, nodes, first_lane);
  judge<Isa>(node, marks, traces, aim, first_lane, verdicts);
}

template <class Isa>
void advance(NodeRack& nodes, const Marks* marks, LaneMask active, Aim aim, Verdicts& verdicts) {
  verdicts.clear();
  for (std::size_t first = 0; first < kLanes; first += Isa::kWidth) {
    if (!Isa::has_any(active, first)) continue;
    if (marks == nullptr) {
      advance_group<Isa>(nodes, first, NoMarks<Isa>{}, aim, verdicts);
    } else {
      advance_group<Isa>(nodes, first, LaneMarks<Isa>(*marks, first), aim, verdicts);
    }
  }
  verdicts.keep_only(active);
}

template <class Isa, class Puzzle>
void open_roots(std::span<const Puzzle> puzzles, Roots& roots) {
  PerLane<const Puzzle*> in_lane;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    in_lane[lane] = &puzzles[std::min(lane, puzzles.size() - 1)];
  }
  roots.verdicts.clear();
  for (std::size_t first = 0; first < puzzles.size(); first += Isa::kWidth) {
    LaneNode<Isa> node;
    Marks room_for_marks;
    const auto marks = load_puzzles<Isa>(in_lane, first, node, room_for_marks);
    const Traces<Isa> traces = prune_roots<Isa>(node, marks);
    store_lanes<Isa>(node, roots.nodes, first);
    judge<Isa>(node, marks, traces, Aim::kSolving, first, roots.verdicts);
  }
  roots.verdicts.keep_only(first_lanes(puzzles.size()));
}

}  // namespace sudoku::engine
