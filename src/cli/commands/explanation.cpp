#include "cli/commands/explanation.hpp"

#include "cli/commands/proof_json.hpp"
#include "logic/chains/notation.hpp"
#include "logic/diagnosis.hpp"
#include "logic/phrases.hpp"
#include "output/grids.hpp"

namespace sudoku::cli {
namespace {

using logic::Given;
using output::JsonObject;
using text::say;

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

std::string json_of(const Grid& grid) { return text::json_string(output::line_of({&grid})); }

std::vector<std::string> json_of(std::span<const Given> givens) {
  std::vector<std::string> objects;
  for (const auto [cell, digit] : givens) {
    objects.push_back(JsonObject().string("cell", cell_name(cell)).number("digit", digit).text());
  }
  return objects;
}

std::vector<std::string> json_of(const logic::CandidateSet& options) {
  std::vector<Given> givens;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    for (const Cell cell : options[digit - 1U]) givens.push_back({cell, digit});
  }
  return json_of(givens);
}

std::string json_of(const logic::Step& step) {
  JsonObject json;
  json.string("technique", step.rating.technique)
      .raw("score", logic::score_name(step.rating.score))
      .string("text", logic::sentence_for(step))
      .array("place", json_of(step.effect.placed))
      .array("remove", json_of(step.effect.removed));
  if (step.proof) json.raw("proof", proof_as_json(*step.proof));
  return json.text();
}

output::Emphasis marking(const Cells& cells, bool has_color) {
  return {.bold = has_color ? cells : Cells(), .marked = cells};
}

void add_steps(std::span<const logic::Step> steps, Explanation& explanation) {
  std::vector<std::string> json_steps;
  for (const logic::Step& step : steps) {
    json_steps.push_back(json_of(step));
    // The score of a chain depends on its length.
    const std::string label = say("{}{}", step.rating.technique,
                                  step.proof ? ", " + logic::score_name(step.rating.score) : "");
    explanation.text += say("{:3}. {} ({})\n", json_steps.size(), logic::sentence_for(step), label);
    if (!step.proof) continue;
    for (const std::string& line : logic::lines_of(*step.proof))
      explanation.text += say("       {}\n", line);
  }
  explanation.json.array("steps", json_steps);
}

}  // namespace

Explanation explain_next_digit(std::span<const logic::Step> steps) {
  Explanation result{steps.empty()
                         ? "the grid is full\n"
                         : say("the next digit, in {}\n", text::counted(steps.size(), "step"))};
  add_steps(steps, result);
  return result;
}

Explanation explain_route(const CandidateGrid& puzzle, const Grid& solution,
                          const logic::Route& route, std::optional<std::uint64_t> most_steps,
                          bool has_color) {
  const auto& [rating, steps] = route;
  const std::size_t shown =
      std::min<std::uint64_t>(steps.size(), most_steps.value_or(steps.size()));
  const std::string score = logic::score_name(rating.score);
  const std::string_view level = logic::level_name(rating.score);

  Explanation result;
  result.text = say("{} ({}, {}), in {}\n", level, score, rating.technique,
                    text::counted(steps.size(), "step"));
  result.json.raw("score", score).string("level", level).string("technique", rating.technique);
  add_steps(std::span(steps).first(shown), result);
  if (shown < steps.size()) return result;  // a hint does not give the solution away

  const output::Emphasis givens{.bold = has_color ? given_cells(givens_of(puzzle)) : Cells()};
  result.text += joined(output::draw_box({&solution}, givens));
  result.json.raw("solution", json_of(solution));
  return result;
}

Explanation explain_unsolvable(const CandidateGrid& puzzle, engine::Solver& solver,
                               bool has_color) {
  const std::vector<Cell> conflict = logic::find_conflict(puzzle, solver);
  const std::vector<Given> typos = logic::find_typos(puzzle, conflict, solver);
  const Grid givens = givens_of(puzzle);
  Cells marked;
  std::vector<std::string> names;
  std::vector<Given> conflicting;
  for (const Cell cell : conflict) {
    marked |= Cells::of(cell);
    names.push_back(cell_name(cell));
    conflicting.push_back({cell, givens[cell]});
  }
  const bool has_marks = has_pencil_marks(puzzle);
  const output::Emphasis emphasis = marking(marked, has_color);

  Explanation result;
  result.text = say("the {} in brackets cannot hold together\n", has_marks ? "cells" : "givens");
  result.text += joined(has_marks ? output::draw_box({.marks = &puzzle}, emphasis)
                                  : output::draw_box({&givens}, emphasis));
  result.text += say("In conflict, and none of them spare: {}.\n", text::list_of(names));
  result.text += typos.empty()
                     ? "No change to a single given leaves exactly one solution.\n"
                     : "Likely typos, since each of these changes leaves exactly one solution:\n";
  for (const auto [cell, digit] : typos) {
    result.text +=
        say("  {}: {} instead of {}\n", cell_name(cell), symbol_of(digit), symbol_of(givens[cell]));
  }
  result.json.array("conflict", json_of(conflicting)).array("typos", json_of(typos));
  return result;
}

Explanation explain_multiple(const CandidateGrid& puzzle, const std::array<Grid, 2>& solutions,
                             engine::Solver& solver, bool has_color) {
  const auto& [left, right] = solutions;
  Cells differing;
  std::vector<std::string> json_differing;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (left[cell] == right[cell]) continue;
    differing |= Cells::of(cell);
    json_differing.push_back(text::json_string(cell_name(cell)));
  }
  std::vector<std::string> lines = output::draw_box({&left}, marking(differing, has_color));
  const std::vector<std::string> right_lines =
      output::draw_box({&right}, marking(differing, has_color));
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i] += "   " + right_lines[i];

  const std::vector<Given> missing = logic::find_missing_givens(puzzle, left, solver);
  std::vector<std::string> additions;
  for (const auto [cell, digit] : missing) {
    additions.push_back(say("{}={}", cell_name(cell), symbol_of(digit)));
  }

  Explanation result;
  result.text = say("these two solutions differ in the {} cells in brackets\n{}", differing.size(),
                    joined(lines));
  result.text += say("To make the left one the only solution, add {}.\n", text::list_of(additions));
  result.json.array("solutions", std::array{json_of(left), json_of(right)})
      .array("differ", json_differing)
      .array("add", json_of(missing));
  return result;
}

}  // namespace sudoku::cli
