#include "api/search.hpp"

#include "core/names.hpp"

namespace sudoku::api {

engine::Outcome search_one(const Grid& puzzle, engine::Goal goal) {
  // A puzzle that needs more guesses than this is quicker on all lanes than on its own.
  constexpr std::uint64_t kMostSoloGuesses = 48;
  if (!has_only_digits(puzzle)) return {};
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    engine::Outcome outcome;
    if (kernel->search_solo != nullptr &&
        kernel->search_solo(puzzle, goal, kMostSoloGuesses, outcome))
      return outcome;
  }
  goal.takes_any = true;
  return LocalSolver().get().search({&puzzle, 1}, goal)[0];
}

void search_in_parts(
    std::span<const Grid> puzzles, engine::Goal goal, std::size_t part_size, engine::Solver& solver,
    const std::function<void(std::span<const Grid>, std::span<const engine::Outcome>)>& visit) {
  engine::Outcomes outcomes;
  std::vector<Grid> mended;
  while (!puzzles.empty()) {
    const std::span<const Grid> part = puzzles.first(std::min(part_size, puzzles.size()));
    puzzles = puzzles.subspan(part.size());
    std::span<const Grid> searched = part;
    if (!std::ranges::all_of(part, has_only_digits)) {
      // The engine gets a grid with no solution in place of each one that it must not see.
      constexpr Grid kUnsolvable{1, 1};
      mended.assign(part.begin(), part.end());
      std::ranges::replace_if(mended, std::not_fn(has_only_digits), kUnsolvable);
      searched = mended;
    }
    outcomes = solver.search(searched, goal, std::move(outcomes));
    visit(part, outcomes);
  }
}

std::optional<Error> error_in_cells(const Grid& grid) {
  if (has_only_digits(grid)) return std::nullopt;
  Cell cell = 0;
  while (grid[cell] <= kSide) ++cell;
  return Error{Error::Code::kInvalid,
               cell_name(cell) + " is " + std::to_string(grid[cell]) + ", expected 0 to 9"};
}

std::optional<Error> error_in_symmetry(Symmetry symmetry) {
  if (symmetry <= Symmetry::kDiagonal) return std::nullopt;
  return Error{Error::Code::kInvalid, "there is no such symmetry"};
}

std::optional<Error> error_unless_unique(const Grid& puzzle, const engine::Outcome& outcome) {
  if (outcome.count == 1) return std::nullopt;
  if (outcome.count > 1) return Error{Error::Code::kMultiple, "more than one solution"};
  return error_in_cells(puzzle).value_or(Error{Error::Code::kUnsolvable, "no solution"});
}

}  // namespace sudoku::api
