#include "sudoku/difficulty.hpp"

#include "api/search.hpp"
#include "logic/rating.hpp"
#include "logic/steps.hpp"

namespace sudoku {
namespace {

double with_one_decimal(logic::Score tenths) { return tenths / 10.0; }

OrError<Rating> rate_searched(const Grid& puzzle, const engine::Outcome& outcome,
                              const Heartbeat& heartbeat = {}) {
  if (auto error = api::error_unless_unique(puzzle, outcome)) return std::move(*error);
  const logic::Rating rating =
      logic::rate(candidates_of(puzzle), outcome.solutions[0], {}, heartbeat);
  return Rating{with_one_decimal(rating.score), logic::level_of(rating.score),
                rating.technique->name};
}

Step public_step(const logic::Step& step) {
  Step result{step.rating.technique->name, with_one_decimal(step.rating.score),
              logic::listed(step.effect.placed), logic::listed(step.effect.removed)};
  for (const Cell cell : logic::cells_of(step.argument.reason)) result.cells.push_back(cell);
  return result;
}

}  // namespace

OrError<Rating> rate(const Grid& puzzle) {
  return rate_searched(puzzle, api::search_one(puzzle, api::kFindOnlySolution));
}

std::vector<OrError<Rating>> rate_batch(std::span<const Grid> puzzles, const Execution& execution) {
  std::vector<OrError<Rating>> ratings(puzzles.size());
  const auto rate_part = [&](api::Part part, engine::Solver& solver) {
    const engine::Outcomes outcomes =
        api::search_many(part.of(puzzles), api::kFindOnlySolution, solver);
    for (std::size_t i = 0; i < part.size; ++i) {
      ratings[part.first + i] =
          rate_searched(puzzles[part.first + i], outcomes[i], solver.heartbeat());
      if (solver.heartbeat()) solver.heartbeat()();
    }
  };
  // One hard puzzle takes long enough to be worth a thread.
  api::LocalSolver(execution).share_parts(puzzles.size(), {.least = 1, .most = 1024}, rate_part);
  return ratings;
}

std::string_view level_name(Level level) {
  const auto index = static_cast<std::size_t>(level);
  return index < logic::kLevelNames.size() ? logic::kLevelNames[index] : std::string_view();
}

OrError<std::vector<Step>> steps(const Grid& puzzle, Until until) {
  if (until > Until::kNextDigit)
    return Error{Error::Code::kInvalid, "there is no such stopping point"};
  const engine::Outcome outcome = api::search_one(puzzle, api::kFindOnlySolution);
  if (auto error = api::error_unless_unique(puzzle, outcome)) return std::move(*error);
  const CandidateGrid start = candidates_of(puzzle);
  const std::vector<logic::Step> found =
      until == Until::kNextDigit ? logic::steps_to_next_digit(start, outcome.solutions[0])
                                 : logic::route_to_solution(start, outcome.solutions[0]).steps;
  std::vector<Step> result;
  std::ranges::transform(found, std::back_inserter(result), public_step);
  return result;
}

}  // namespace sudoku
