#include "sudoku/sudoku.hpp"

#include "core/symbols.hpp"
#include "engine/solver.hpp"

namespace sudoku {
namespace {

/// Few enough for the outcomes to stay in the cache, and enough to keep the lanes full.
constexpr std::size_t kPuzzlesAtOnce = 2048;

bool has_only_digits(const Grid& grid) {
  Digit highest = 0;
  for (const Digit digit : grid) highest = std::max(highest, digit);
  return highest <= kSide;
}

/// Beyond this, a puzzle is quicker on all lanes than on its own.
constexpr std::uint64_t kMostSoloGuesses = 48;

engine::Goal goal_for(std::uint64_t limit, bool keeps_solution) {
  return {.limit = limit == 0 ? engine::kNoLimit : limit, .keep = keeps_solution ? 1U : 0U};
}

Result result_of(const engine::Outcome& outcome) {
  return {outcome.count, outcome.count > 0 ? outcome.solutions[0] : Grid{}};
}

std::vector<Result> search(std::span<const Grid> puzzles, engine::Goal goal) {
  engine::Cores one_core(1);
  const engine::Cores::Claim busy(one_core);
  engine::Solver solver(engine::supported_kernels().front(), one_core);
  engine::Outcomes outcomes;
  std::vector<Result> results;
  results.reserve(puzzles.size());
  while (results.size() < puzzles.size()) {
    std::span<const Grid> some =
        puzzles.subspan(results.size(), std::min(kPuzzlesAtOnce, puzzles.size() - results.size()));
    some = {some.begin(), std::ranges::find_if_not(some, has_only_digits)};
    if (some.empty()) results.emplace_back();
    outcomes = solver.search(some, goal, std::move(outcomes));
    for (const engine::Outcome& outcome : outcomes) results.push_back(result_of(outcome));
  }
  return results;
}

Result search_one(const Grid& puzzle, engine::Goal goal) {
  if (!has_only_digits(puzzle)) return {};
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    engine::Outcome outcome;
    if (kernel->search_solo != nullptr &&
        kernel->search_solo(puzzle, goal, kMostSoloGuesses, outcome))
      return result_of(outcome);
  }
  goal.takes_any = true;
  return search({&puzzle, 1}, goal)[0];
}

}  // namespace

std::variant<Grid, ParseError> parse(std::string_view text) {
  Grid grid{};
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
  const Result result = search_one(puzzle, goal_for(1, true));
  return result.count > 0 ? std::optional(result.solution) : std::nullopt;
}

std::uint64_t count(const Grid& puzzle, std::uint64_t limit) {
  return search_one(puzzle, goal_for(limit, false)).count;
}

std::vector<Result> solve_batch(std::span<const Grid> puzzles, std::uint64_t limit) {
  return search(puzzles, goal_for(limit, true));
}

}  // namespace sudoku
