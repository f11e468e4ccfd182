// What `explain` has found out about a puzzle, as data, and two forms in which it is written. The
// third is in `pictures`.
#pragma once

#include <string>
#include <variant>

#include "logic/steps.hpp"
#include "tools/diagnosis.hpp"

namespace sudoku::output {

/// The steps to the solution, of which the user may have asked for only the first few.
struct ShownRoute {
  logic::Route route;
  std::size_t steps_shown;
  Grid solution;

  std::span<const logic::Step> steps() const { return std::span(route.steps).first(steps_shown); }
  /// A route that is cut short must not give the solution away.
  bool shows_solution() const { return steps_shown == route.steps.size(); }
};

/// The steps up to the next digit. There are none if the grid is full.
struct NextDigit {
  std::vector<logic::Step> steps;
};

struct Explanation {
  /// The position that is explained: the puzzle, and any digits that a player has entered.
  CandidateGrid start;
  std::variant<ShownRoute, NextDigit, tools::Conflict, tools::Ambiguity> content;
};

/// These two return a heading, such as "hard (2.6, pointing), in 51 steps".
std::string summary_of(const logic::Route& route);
std::string summary_of(const NextDigit& next);

/// Returns lines for a person to read. Each has its line end.
std::string explanation_as_text(const Explanation& explanation, bool has_color);
/// Returns the members of a JSON object, without its braces. docs/explaining.md lists them.
std::string explanation_as_json(const Explanation& explanation);

}  // namespace sudoku::output
