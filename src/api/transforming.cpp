// `minimize`, `shuffle` and `canonical`, which turn one grid into another.
#include "api/search.hpp"
#include "core/names.hpp"
#include "equivalence/minlex.hpp"
#include "sudoku/making.hpp"
#include "tools/flaws.hpp"
#include "tools/minimize.hpp"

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

OrError<Grid> minimize(const Grid& puzzle, Symmetry symmetry, std::optional<std::uint64_t> seed,
                       std::uint64_t index) {
  return minimize_batch({&puzzle, 1}, symmetry, seed, index)[0];
}

std::vector<OrError<Grid>> minimize_batch(std::span<const Grid> puzzles, Symmetry symmetry,
                                          std::optional<std::uint64_t> seed,
                                          std::uint64_t first_index) {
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
      if (seed) Random(*seed, first_index + results.size()).shuffle(reductions.back().orbits);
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
