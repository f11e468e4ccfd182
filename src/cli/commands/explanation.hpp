// What `explain` says about a puzzle.
#pragma once

#include <optional>

#include "engine/solver.hpp"
#include "logic/steps.hpp"
#include "output/json_object.hpp"

namespace sudoku::cli {

/// The same facts for a person and for a program.
struct Explanation {
  std::string text;
  output::JsonObject json{};
};

Explanation explain_route(const CandidateGrid& puzzle, const Grid& solution,
                          const logic::Route& route, std::optional<std::uint64_t> most_steps,
                          bool has_color);
Explanation explain_next_digit(std::span<const logic::Step> steps);
Explanation explain_unsolvable(const CandidateGrid& puzzle, engine::Solver& solver, bool has_color);
Explanation explain_multiple(const CandidateGrid& puzzle, const std::array<Grid, 2>& solutions,
                             engine::Solver& solver, bool has_color);

}  // namespace sudoku::cli
