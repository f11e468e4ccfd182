// What the searches need from an instruction set. docs/engine.md has the whole picture.
#pragma once

#include <span>
#include <string_view>

#include "engine/node.hpp"
#include "engine/outcome.hpp"
#include "engine/trial.hpp"

namespace sudoku::engine {

template <class T>
using PerLane = std::array<T, kLanes>;

/// What each lane's puzzle allows in each cell. Placements cannot express pencil marks.
struct alignas(64) Marks {
  std::array<PerLane<DigitSet>, kCells> cells;
};

/// What a round is tuned for: how long it prunes, and where it guesses.
enum class Aim : std::uint8_t {
  kSolving,
  /// Solutions are plenty, and all are wanted.
  kListing,
  /// Solutions are plenty, and only their number is wanted.
  kCounting,
};

/// What became of each lane in a round. A lane in none of the masks is still making progress.
struct Verdicts {
  LaneMask dead = 0;
  LaneMask solved = 0;
  LaneMask stalled = 0;
  /// For a stalled lane: the band and the digit to guess at, and the digit's placements there.
  alignas(64) PerLane<std::uint16_t> band{};
  alignas(64) PerLane<DigitSet> digit{};
  alignas(64) PerLane<std::uint16_t> placements{};

  void clear() { keep_only(0); }
  void keep_only(LaneMask lanes) {
    dead &= lanes;
    solved &= lanes;
    stalled &= lanes;
  }
};

/// Puzzles after their first round.
struct Roots {
  NodeRack nodes;
  Verdicts verdicts;
};

/// The unsolved cells of a node, with their candidates. For a stalled node, they alone decide how
/// many solutions it has.
using Remainder = std::array<std::uint16_t, 48>;

struct Remainders {
  alignas(64) PerLane<Remainder> of_lane;
  /// The two halves of a hash of each.
  alignas(64) PerLane<std::uint16_t> bucket;
  alignas(64) PerLane<std::uint16_t> tag;
};

/// A function that takes a mask of lanes may work on their neighbours too. Where there are no
/// pencil marks, `marks` is null.
struct Kernel {
  std::string_view name;
  /// The first round, for one to `kLanes` puzzles.
  void (*open_grids)(std::span<const Grid> puzzles, Roots& roots);
  void (*open_candidates)(std::span<const CandidateGrid> puzzles, Roots& roots);
  void (*open_trials)(std::span<const Trial> puzzles, Roots& roots);
  void (*load_marks)(const PerLane<const CandidateGrid*>& puzzles, LaneMask lanes, Marks& marks);
  /// A further round: prunes the nodes in place, and judges them.
  void (*advance)(NodeRack& nodes, const Marks* marks, LaneMask active, Aim aim,
                  Verdicts& verdicts);
  /// Writes the first `count` lanes, and perhaps nonsense for the others: every lane needs a grid.
  void (*store_solutions)(const NodeRack& solved, const PerLane<Grid*>& grids, std::size_t count);
  void (*pack_remainders)(const NodeRack& nodes, const Marks* marks, LaneMask lanes,
                          Remainders& remainders);
  /// Searches one puzzle, with a box in each lane. Returns false if it would take more than
  /// `most_guesses`. It is null where the vectors are too narrow.
  bool (*search_solo)(const Grid& puzzle, Goal goal, std::uint64_t most_guesses,
                      Outcome& outcome) = nullptr;

  void open(std::span<const Grid> puzzles, Roots& roots) const { open_grids(puzzles, roots); }
  void open(std::span<const Trial> puzzles, Roots& roots) const { open_trials(puzzles, roots); }
  void open(std::span<const CandidateGrid> puzzles, Roots& roots) const {
    open_candidates(puzzles, roots);
  }
};

/// The kernels that this processor can run, best first.
std::span<const Kernel* const> supported_kernels();

}  // namespace sudoku::engine
