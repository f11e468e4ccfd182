// What the searches need from an instruction set. docs/engine.md has the whole picture.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/candidates.hpp"

namespace sudoku::engine {

/// Nodes that a kernel advances in one call. Narrower vectors take them in several groups, so that
/// no search depends on the vector width.
inline constexpr std::size_t kLanes = 32;
/// One bit for each lane.
using LaneMask = std::uint32_t;

/// A point in the search: 81 candidate sets, padded to whole vectors of any width. What the
/// padding holds is of no account.
struct alignas(64) Node {
  std::array<DigitSet, 96> cells;
};

/// The unsolved cells of a fully pruned node, with their candidates. They alone decide how many
/// solutions the node has.
struct alignas(64) Remainder {
  std::array<std::uint16_t, 64> packed;
};

/// What became of each lane in a round. A lane in none of the masks is still making progress.
struct Verdicts {
  LaneMask dead;
  LaneMask solved;
  LaneMask stalled;
  /// For a stalled lane: the band and the digit to guess at, and the digit's placements there.
  alignas(64) std::array<std::uint16_t, kLanes> band;
  alignas(64) std::array<DigitSet, kLanes> digit;
  alignas(64) std::array<std::uint16_t, kLanes> placements;
};

/// How long a round prunes. Passes go over the rows and the columns in turn.
struct Pace {
  unsigned passes;
  /// A lane has stalled if the last so many passes changed nothing. After two, no pass would.
  unsigned quiet_passes;
};
/// Measured best for solving. Guessing after one quiet pass adds few guesses and saves rounds.
inline constexpr Pace kSolvingPace{6, 1};
/// Counting stays near the leaves, and compares remainders, which takes fully pruned nodes.
inline constexpr Pace kCountingPace{4, 2};

struct Kernel {
  std::string_view name;
  /// One round: prunes the `active` lanes' nodes in place, and judges them. The other lanes must
  /// point to scratch nodes.
  void (*advance)(const std::array<Node*, kLanes>& nodes, LaneMask active, Pace pace,
                  Verdicts& verdicts);
  /// Divides a stalled lane's node between `guess` and what stays in `node`.
  void (*split)(const Verdicts& verdicts, std::size_t lane, Node& node, Node& guess);
  void (*load_givens)(const Grid& givens, Node& node);
  void (*store_solution)(const Node& solved, Grid& solution);
  /// Returns a hash of it.
  std::uint16_t (*pack_remainder)(const Node& node, Remainder& remainder);
};

/// The kernels that this processor can run, best first.
std::span<const Kernel* const> supported_kernels();

inline void load(const Kernel& kernel, const Grid& givens, Node& node) {
  kernel.load_givens(givens, node);
}
inline void load(const Kernel& /*kernel*/, const Candidates& candidates, Node& node) {
  std::ranges::copy(candidates, node.cells.begin());
}

}  // namespace sudoku::engine
