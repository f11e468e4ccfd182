// Parsing, solving and counting.
#include "api/search.hpp"
#include "core/rules.hpp"
#include "core/symbols.hpp"
#include "sudoku/sudoku.hpp"
#include "tools/estimate.hpp"

namespace sudoku {
namespace {

engine::Goal goal_for(std::uint64_t limit, bool keeps_solution) {
  return {.limit = limit == 0 ? engine::kNoLimit : limit, .keep = keeps_solution ? 1U : 0U};
}

}  // namespace

std::variant<Grid, ParseError> parse(std::string_view text) {
  Grid grid{};
  // Nearly every puzzle is 81 characters with one of these two blanks, and is read a vector at a
  // time.
  if (text.size() == kCells &&
      (read_digits(text.data(), '.', grid) || read_digits(text.data(), '0', grid)))
    return grid;
  std::size_t cells = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (!is_cell_symbol(text[offset])) {
      if (std::string_view(" \t\r\n,|").find(text[offset]) != std::string_view::npos) continue;
      return ParseError{offset, "not a digit or a blank"};
    }
    if (cells == kCells) return ParseError{offset, "more than 81 cells"};
    grid[cells++] = digit_of(text[offset]);
  }
  if (cells < kCells) return ParseError{text.size(), std::to_string(cells) + " cells, expected 81"};
  return grid;
}

std::string to_string(const Grid& grid) {
  std::string text(kCells, '.');
  write_symbols(grid, '.', text.data());
  return text;
}

std::optional<Grid> solve(const Grid& puzzle) {
  const engine::Outcome outcome = api::search_one(puzzle, goal_for(1, true));
  return outcome.count > 0 ? std::optional(outcome.solutions[0]) : std::nullopt;
}

std::uint64_t count(const Grid& puzzle, std::uint64_t limit) {
  return api::search_one(puzzle, goal_for(limit, false)).count;
}

std::uint64_t count_with(const Grid& puzzle, std::uint64_t limit, const Execution& execution) {
  return api::search_one(puzzle, goal_for(limit, false), execution).count;
}

Estimate estimate_count(const Grid& puzzle, std::uint64_t seed) {
  if (!api::has_only_digits(puzzle)) return {.is_exact = true};
  return tools::estimate_from_count(count(puzzle, tools::kMostCountedExactly),
                                    candidates_of(puzzle), seed, api::LocalSolver().get());
}

std::vector<Result> solve_batch(std::span<const Grid> puzzles, std::uint64_t limit) {
  std::vector<Result> results;
  results.reserve(puzzles.size());
  // The outcomes of this many puzzles stay in the cache, and are enough to keep the lanes full.
  constexpr api::PartSizes kSolvedAtOnce{.least = 2048, .most = 2048};
  // There is just one thread, so the parts come in order.
  api::LocalSolver().share_parts(
      puzzles.size(), kSolvedAtOnce, [&](api::Part part, engine::Solver& solver) {
        for (const engine::Outcome& outcome :
             api::search_many(part.of(puzzles), goal_for(limit, true), solver))
          results.push_back({outcome.count, outcome.count > 0 ? outcome.solutions[0] : Grid{}});
      });
  return results;
}

std::optional<Error> solve_into(std::span<const Grid> puzzles, std::span<Grid> solutions,
                                std::span<std::uint64_t> counts, std::uint64_t limit,
                                const Execution& execution) {
  if (solutions.size() != puzzles.size() || counts.size() != puzzles.size())
    return Error{Error::Code::kInvalid, "each puzzle needs one solution and one count"};
  // Lanes fall idle at the end of each part, so large parts are faster.
  constexpr api::PartSizes kSolvedAtOnce{.least = 2048, .most = 8000};
  api::LocalSolver(execution).share_parts(
      puzzles.size(), kSolvedAtOnce, [&](api::Part part, engine::Solver& solver) {
        api::search_in_place(part.of(puzzles), goal_for(limit, true), solver, part.of(solutions),
                             part.of(counts));
      });
  return std::nullopt;
}

std::uint64_t for_each_solution(const Grid& puzzle, const std::function<bool(const Grid&)>& visit) {
  // Most puzzles have just one solution, and this search settles those much sooner than a list
  // does.
  const engine::Outcome outcome = api::search_one(puzzle, api::kFindOnlySolution);
  if (outcome.count == 1) visit(outcome.solutions[0]);
  if (outcome.count <= 1) return outcome.count;

  std::uint64_t visited = 0;
  const auto visit_one = [&](const Grid& solution) {
    ++visited;
    return visit(solution);
  };
  api::LocalSolver().get().list(
      candidates_of(puzzle), engine::kNoLimit,
      [&](std::span<const Grid> solutions) { return std::ranges::all_of(solutions, visit_one); });
  return visited;
}

bool is_solution(const Grid& puzzle, const Grid& solution) {
  return api::has_only_digits(puzzle) && api::has_only_digits(solution) &&
         !first_wrong_cell(candidates_of(puzzle), solution);
}

}  // namespace sudoku
