// Guesses, pushes and pops for all lanes of a group at once, with no branch. Every lane loads a
// node and stores one in every round. A lane that does not pop loads an empty node, and one that
// does not push stores into the free slot above its stack.
#pragma once

#include "engine/lanes/packing.hpp"

namespace sudoku::engine {

/// The nodes in the pool that a group's lanes point to.
template <class Isa>
struct NodesInSlots {
  Node* pool;
  const Slot* slots;

  SUDOKU_INLINE Node* operator[](std::size_t lane) const { return node_in(pool, slots[lane]); }
};

enum class Way : std::uint8_t { kGuessed, kOther };

/// Returns what the lanes lose by taking one way of their guesses.
template <class Isa>
SUDOKU_INLINE Removal<Isa> removal_for(Way way, const Guesses& guesses, std::size_t first_lane) {
  const Vec<Isa> chosen_band = Isa::load(&guesses.band[first_lane]);
  const Vec<Isa> digit = Isa::load(&guesses.digit[first_lane]);
  Removal<Isa> removal;
  SUDOKU_UNROLL
  for (std::size_t band = 0; band < kBands; ++band)
    removal.bands[band] = digit & Vec<Isa>(chosen_band == Isa::splat(band));
  SUDOKU_UNROLL
  for (std::size_t i = 0; i < kPlacements; ++i) {
    const Vec<Isa> inside = Isa::load(&guesses.inside[i][first_lane]);
    removal.digits[i] = way == Way::kGuessed ? ~inside : inside;
  }
  return removal;
}

/// Gives each lane the node in its `next` slot, or else applies its guess.
template <class Isa>
[[gnu::noinline]] void enter_next_nodes(LaneState& lanes, std::size_t first_lane) {
  Removal<Isa> removal = removal_for<Isa>(Way::kGuessed, lanes.guesses, first_lane);
  const auto is_replaced = Vec<Isa>(Isa::load(&lanes.next[first_lane]) != kNoSlot);
  SUDOKU_UNROLL
  for (Vec<Isa>& digits : removal.bands) digits |= is_replaced;
  SUDOKU_UNROLL
  for (Vec<Isa>& digits : removal.digits) digits |= is_replaced;
  unpack_into<Isa>(group_of<Isa>(lanes.nodes, first_lane), removal,
                   NodesInSlots<Isa>{lanes.pool, &lanes.next[first_lane]});
}

/// Stores the other way of each lane's guess above its stack. Without a guess, that is its own
/// node.
template <class Isa>
[[gnu::noinline]] void store_above_stacks(LaneState& lanes, std::size_t first_lane) {
  pack<Isa>(group_of<Isa>(lanes.nodes, first_lane),
            removal_for<Isa>(Way::kOther, lanes.guesses, first_lane),
            NodesInSlots<Isa>{node_in(lanes.pool, kSlotAbove), &lanes.tops[first_lane]});
}

template <class Isa>
Stops move_on(LaneState& lanes, LaneMask going_back, LaneMask guessing) {
  LaneMask is_empty = 0;
  LaneMask is_at_budget = 0;
  SUDOKU_UNROLL
  for (std::size_t first = 0; first < kLanes; first += Isa::kWidth) {
    const Vec<Isa> top = Isa::load(&lanes.tops[first]);
    const Vec<Isa> untried = top ^ Isa::load(&lanes.bottoms[first]);
    const Vec<Isa> pops = Isa::ones_in(going_back >> first) & Vec<Isa>(untried != 0);
    const Vec<Isa> pushes = Isa::ones_in(guessing >> first);
    static_assert(kNoSlot == 0);
    Isa::store(&lanes.next[first], top & pops);
    Isa::store(&lanes.tops[first], top + (pushes & kSlotAbove) - (pops & kSlotAbove));

    const Vec<Isa> guess_count = Isa::load(&lanes.guess_counts[first]) + (pushes & 1);
    Isa::store(&lanes.guess_counts[first], guess_count);
    is_empty |= Isa::zero_lanes(untried) << first;
    is_at_budget |= Isa::zero_lanes(guess_count ^ kGuessBudget) << first;
  }
  return {going_back & is_empty, guessing & is_at_budget};
}

template <class Isa>
void store_next_nodes(LaneState& lanes) {
  for (std::size_t first = 0; first < kLanes; first += Isa::kWidth) {
    enter_next_nodes<Isa>(lanes, first);
    Isa::store(&lanes.next[first], Isa::splat(kNoSlot));
    Isa::store(&lanes.guesses.digit[first], Vec<Isa>{});
    store_above_stacks<Isa>(lanes, first);
  }
}

template <class Isa>
[[gnu::noinline]] void pack_roots(const Roots& roots, std::size_t first_lane, Way way,
                                  Node* nodes) {
  pack<Isa>(group_of<Isa>(roots.nodes, first_lane),
            removal_for<Isa>(way, roots.guesses, first_lane), NodesInRow<Isa, Node>{nodes});
}

template <class Isa>
void branch_roots(Roots& roots) {
  for (std::size_t first = 0; first < roots.count; first += Isa::kWidth) {
    pack_roots<Isa>(roots, first, Way::kGuessed, &roots.guessed[first]);
    pack_roots<Isa>(roots, first, Way::kOther, &roots.other_way[first]);
  }
}

}  // namespace sudoku::engine
