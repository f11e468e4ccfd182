// How the library's functions use the engine. They run on the caller's thread alone, and must cope
// with grids that hold values above 9, which the engine may never see.
#pragma once

#include "engine/solver.hpp"
#include "sudoku/error.hpp"
#include "sudoku/kinds.hpp"

namespace sudoku::api {

inline bool has_only_digits(const Grid& grid) {
  Digit highest = 0;
  for (const Digit digit : grid) highest = std::max(highest, digit);
  return highest <= kSide;
}

/// A solver with the best kernel, which starts no thread.
class LocalSolver {
 public:
  engine::Solver& get() { return solver_; }

 private:
  engine::Cores one_core_{1};
  engine::Cores::Claim busy_{one_core_};
  engine::Solver solver_{engine::supported_kernels().front(), one_core_};
};

/// Searches one puzzle, in the way that is quickest for just one. A grid with a value above 9 has
/// no solution.
engine::Outcome search_one(const Grid& puzzle, engine::Goal goal);

/// Searches the puzzles side by side, a part at a time, which bounds the memory. `visit` is shown
/// each part with its outcomes, in order. A grid with a value above 9 has no solution.
void search_in_parts(
    std::span<const Grid> puzzles, engine::Goal goal, std::size_t part_size, engine::Solver& solver,
    const std::function<void(std::span<const Grid>, std::span<const engine::Outcome>)>& visit);

/// The search that tells whether a puzzle has exactly one solution, and finds it.
inline constexpr engine::Goal kFindOnlySolution{.limit = 2, .keep = 1};

/// Returns the error for a grid with a value above 9, and nullopt for any other.
std::optional<Error> error_in_cells(const Grid& grid);
/// Returns the error for a number that was cast to `Symmetry` but is none, and nullopt for any
/// other.
std::optional<Error> error_in_symmetry(Symmetry symmetry);
/// Returns an error unless the outcome of `kFindOnlySolution` is exactly one solution.
std::optional<Error> error_unless_unique(const Grid& puzzle, const engine::Outcome& outcome);

}  // namespace sudoku::api
