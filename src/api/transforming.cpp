// `neighbours`, `minimize`, `shuffle` and `canonical`, which turn a grid into others.
#include "api/search.hpp"
#include "core/names.hpp"
#include "equivalence/minlex.hpp"
#include "sudoku/making.hpp"
#include "tools/flaws.hpp"
#include "tools/minimize.hpp"
#include "tools/neighbours/neighbours.hpp"

namespace sudoku {
namespace {

std::optional<Error> error_unless_reducible(const Grid& puzzle, const engine::Outcome& outcome,
                                            Symmetry symmetry) {
  if (auto error = api::error_in_symmetry(symmetry)) return error;
  if (auto error = api::error_unless_unique(puzzle, outcome)) return error;
  const std::optional<tools::Flaw> flaw = tools::test_symmetry(puzzle, symmetry);
  if (!flaw) return std::nullopt;
  const auto& cells = std::get<tools::Asymmetry>(*flaw);
  return Error{Error::Code::kAsymmetric,
               cell_name(cells.given) + " is a given, but " + cell_name(cells.blank) + " is not"};
}

}  // namespace

OrError<std::vector<SolvedPuzzle>> neighbours(const Grid& parent, const NeighbourOptions& options) {
  if (auto error = api::error_in_cells(parent)) return std::move(*error);
  const tools::Neighbourhood wanted{.change = {options.minus, options.plus, options.same_cells},
                                    .is_minimal = options.minimal};
  if (!wanted.change.makes_sense()) {
    return Error{Error::Code::kInvalid,
                 "minus and plus must be from 0 to 81, not both 0, and equal with same_cells"};
  }
  if (tools::count_changes(parent, wanted.change) > tools::kMostChanges)
    return Error{Error::Code::kTooLarge, "there are too many such changes to try"};

  std::vector<SolvedPuzzle> found;
  api::LocalSolver solver;
  tools::NeighbourSearch search({&parent, 1}, wanted, solver.get());
  if (search.list_next([&](const SolvedPuzzle& each) { found.push_back(each); })) return found;
  return Error{Error::Code::kTooLarge, "there are too many neighbours to hold"};
}

OrError<Grid> minimize(const Grid& puzzle, Symmetry symmetry, std::optional<std::uint64_t> seed) {
  return minimize_batch({&puzzle, 1}, symmetry, seed)[0];
}

std::vector<OrError<Grid>> minimize_batch(std::span<const Grid> puzzles, Symmetry symmetry,
                                          std::optional<std::uint64_t> seed) {
  // This many reductions keep the engine's lanes full, and still fit the processor's cache.
  constexpr std::size_t kReducedAtOnce = 512;
  std::vector<OrError<Grid>> results;
  results.reserve(puzzles.size());
  api::LocalSolver solver;
  const auto minimize_part = [&](std::span<const Grid> part,
                                 std::span<const engine::Outcome> outcomes) {
    std::vector<tools::Reduction> reductions;
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < part.size(); ++i) {
      if (auto error = error_unless_reducible(part[i], outcomes[i], symmetry)) {
        results.emplace_back(std::move(*error));
        continue;
      }
      reductions.push_back(
          tools::minimizing({candidates_of(part[i]), outcomes[i].solutions[0]}, symmetry));
      if (seed) Random(*seed, results.size()).shuffle(reductions.back().orbits);
      positions.push_back(results.size());
      results.emplace_back();
    }
    tools::reduce(reductions, solver.get());
    for (std::size_t i = 0; i < reductions.size(); ++i)
      results[positions[i]] = givens_of(reductions[i].solved.puzzle);
  };
  api::search_in_parts(puzzles, api::kFindOnlySolution, kReducedAtOnce, solver.get(),
                       minimize_part);
  return results;
}

OrError<Grid> shuffle(const Grid& grid, std::uint64_t seed, std::uint64_t index) {
  if (auto error = api::error_in_cells(grid)) return std::move(*error);
  Random random(seed, index);
  return equivalence::Transformation::draw(random)(grid);
}

OrError<Grid> canonical(const Grid& grid) {
  if (auto error = api::error_in_cells(grid)) return std::move(*error);
  return equivalence::Minlex()(grid);
}

}  // namespace sudoku
