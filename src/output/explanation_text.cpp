// Writes an explanation as sentences and drawings.
#include "logic/levels.hpp"
#include "output/explanation.hpp"
#include "output/grids.hpp"
#include "output/phrases.hpp"
#include "output/proof_notation.hpp"
#include "output/step_wording.hpp"

namespace sudoku::output {
namespace {

using text::say;

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

std::string numbered(std::span<const logic::Step> steps) {
  std::string text;
  std::size_t number = 0;
  for (const logic::Step& step : steps) {
    const logic::Proof* proof = step.proof();
    // A chain's score depends on its length, so it is shown beside the technique.
    text += say("{:3}. {} ({}{})\n", ++number, sentence_for(step), step.rating.technique->name,
                proof != nullptr ? ", " + score_name(step.rating.score) : "");
    if (proof == nullptr) continue;
    for (const std::string& line : lines_of(*proof)) text += say("       {}\n", line);
  }
  return text;
}

struct ExplanationText {
  const CandidateGrid* start;
  bool has_color;

  std::string operator()(const ShownRoute& shown) const {
    const logic::Rating rating = shown.route.rating;
    std::string text =
        say("{} ({}, {}), in {}\n{}", logic::level_name(rating.score), score_name(rating.score),
            rating.technique->name, text::counted(shown.route.steps.size(), "step"),
            numbered(shown.steps()));
    if (!shown.shows_solution()) return text;
    const Emphasis givens{.bold = has_color ? given_cells({.marks = start}) : Cells()};
    return text + joined(draw_box({&shown.solution}, givens));
  }

  std::string operator()(const NextDigit& next) const {
    if (next.steps.empty()) return "the grid is full\n";
    return say("the next digit, in {}\n{}", text::counted(next.steps.size(), "step"),
               numbered(next.steps));
  }

  std::string operator()(const logic::Conflict& conflict) const {
    const Grid givens = givens_of(*start);
    const bool has_marks = has_pencil_marks(*start);
    std::string text =
        say("the {} in brackets cannot hold together\n", has_marks ? "cells" : "givens");
    text += joined(
        draw_box(has_marks ? Puzzle{.marks = start} : Puzzle{&givens}, marking(conflict.cells)));
    text += say("In conflict, and none of them spare: {}.\n", cell_list(conflict.cells));
    text += conflict.typos.empty()
                ? "No change to a single given leaves exactly one solution.\n"
                : "Likely typos, since each of these changes leaves exactly one solution:\n";
    for (const auto [cell, digit] : conflict.typos) {
      text += say("  {}: {} instead of {}\n", cell_name(cell), symbol_of(digit),
                  symbol_of(givens[cell]));
    }
    return text;
  }

  std::string operator()(const logic::Ambiguity& ambiguity) const {
    const auto& [left, right] = ambiguity.solutions;
    std::vector<std::string> lines = draw_box({&left}, marking(ambiguity.differing));
    const std::vector<std::string> right_lines = draw_box({&right}, marking(ambiguity.differing));
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i] += "   " + right_lines[i];

    std::vector<std::string> additions;
    for (const auto [cell, digit] : ambiguity.missing)
      additions.push_back(say("{}={}", cell_name(cell), symbol_of(digit)));
    return say(
        "these two solutions differ in the {} cells in brackets\n{}"
        "To make the left one the only solution, add {}.\n",
        ambiguity.differing.size(), joined(lines), text::list_of(additions));
  }

  Emphasis marking(Cells cells) const {
    return {.bold = has_color ? cells : Cells(), .marked = cells};
  }
};

}  // namespace

std::string explanation_as_text(const Explanation& explanation, bool has_color) {
  return std::visit(ExplanationText{&explanation.start, has_color}, explanation.content);
}

}  // namespace sudoku::output
