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
  return Error{Error::Code::kAsymmetric, "not " + std::string(symmetry_name(symmetry)) + ": " +
                                             cell_name(cells.given) + " is a given, but " +
                                             cell_name(cells.blank) + " is not"};
}

OrError<Grid> minlex_form(const Grid& grid, equivalence::Minlex& minlex) {
  if (auto error = api::error_in_cells(grid)) return std::move(*error);
  return minlex(grid);
}

}  // namespace

OrError<Grid> minimize(const Grid& puzzle, Symmetry symmetry, std::optional<std::uint64_t> seed,
                       std::uint64_t index) {
  return minimize_batch({&puzzle, 1}, symmetry, seed, index)[0];
}

std::vector<OrError<Grid>> minimize_batch(std::span<const Grid> puzzles, Symmetry symmetry,
                                          std::optional<std::uint64_t> seed,
                                          std::uint64_t first_index, const Execution& execution) {
  std::vector<OrError<Grid>> results(puzzles.size());
  const auto minimize_part = [&](api::Part part, engine::Solver& solver) {
    const engine::Outcomes outcomes =
        api::search_many(part.of(puzzles), api::kFindOnlySolution, solver);
    std::vector<tools::Reduction> reductions;
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < part.size; ++i) {
      const std::size_t position = part.first + i;
      if (auto error = error_unless_reducible(puzzles[position], outcomes[i], symmetry)) {
        results[position] = std::move(*error);
        continue;
      }
      reductions.push_back(tools::minimizing(
          {candidates_of(puzzles[position]), outcomes[i].solutions[0]}, symmetry));
      if (seed) Random(*seed, first_index + position).shuffle(reductions.back().orbits);
      positions.push_back(position);
    }
    tools::reduce(reductions, solver);
    for (std::size_t i = 0; i < reductions.size(); ++i)
      results[positions[i]] = givens_of(reductions[i].solved.puzzle);
  };
  api::LocalSolver(execution).share_parts(puzzles.size(), {.least = 128, .most = 512},
                                          minimize_part);
  return results;
}

OrError<Grid> shuffle(const Grid& grid, std::uint64_t seed, std::uint64_t index) {
  if (auto error = api::error_in_cells(grid)) return std::move(*error);
  Random random(seed, index);
  return equivalence::Transformation::draw(random)(grid);
}

std::vector<OrError<Grid>> shuffle_batch(std::span<const Grid> grids, std::uint64_t seed,
                                         std::uint64_t first_index, const Execution& execution) {
  std::vector<OrError<Grid>> results(grids.size());
  const auto shuffle_part = [&](api::Part part, engine::Solver& /*solver*/) {
    for (std::size_t i = part.first; i < part.first + part.size; ++i)
      results[i] = shuffle(grids[i], seed, first_index + i);
  };
  api::LocalSolver(execution).share_parts(grids.size(), {.least = 2048, .most = 2048},
                                          shuffle_part);
  return results;
}

OrError<Grid> canonical(const Grid& grid) {
  equivalence::Minlex minlex;
  return minlex_form(grid, minlex);
}

std::vector<OrError<Grid>> canonical_batch(std::span<const Grid> grids,
                                           const Execution& execution) {
  std::vector<OrError<Grid>> results(grids.size());
  const auto transform_part = [&](api::Part part, engine::Solver& /*solver*/) {
    equivalence::Minlex minlex;
    for (std::size_t i = part.first; i < part.first + part.size; ++i)
      results[i] = minlex_form(grids[i], minlex);
  };
  api::LocalSolver(execution).share_parts(grids.size(), {.least = 128, .most = 1024},
                                          transform_part);
  return results;
}

}  // namespace sudoku
