// Writes an explanation as sentences and drawings.
#include "logic/levels.hpp"
#include "output/diagnosis_wording.hpp"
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
    text += say("{:3}. {} ({})\n", ++number, sentence_for(step), technique_of(step));
    if (proof == nullptr) continue;
    for (const std::string& line : lines_of(*proof)) text += say("       {}\n", line);
  }
  return text;
}

struct ExplanationText {
  const CandidateGrid* start;
  bool has_color;

  std::string operator()(const ShownRoute& shown) const {
    std::string text = say("{}\n{}", summary_of(shown.route), numbered(shown.steps()));
    if (!shown.shows_solution()) return text;
    const Emphasis givens{.bold = has_color ? given_cells({.marks = start}) : Cells()};
    return text + joined(draw_box({&shown.solution}, givens));
  }

  std::string operator()(const NextDigit& next) const {
    return say("{}\n{}", summary_of(next), numbered(next.steps));
  }

  std::string operator()(const tools::Conflict& conflict) const {
    const Grid givens = givens_of(*start);
    const bool has_marks = has_pencil_marks(*start);
    std::string text =
        say("the {} in brackets cannot hold together\n", has_marks ? "cells" : "givens");
    text += joined(
        draw_box(has_marks ? Puzzle{.marks = start} : Puzzle{&givens}, marking(conflict.cells)));
    text += sentence_for(conflict) + '\n';
    return text + typos_of(conflict);
  }

  std::string operator()(const tools::Ambiguity& ambiguity) const {
    const auto& [left, right] = ambiguity.solutions;
    std::vector<std::string> lines = draw_box({&left}, marking(ambiguity.differing));
    const std::vector<std::string> right_lines = draw_box({&right}, marking(ambiguity.differing));
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i] += "   " + right_lines[i];

    return say("these two solutions differ in the {} cells in brackets\n{}"
               "To make the left one the only solution, add {}.\n",
               ambiguity.differing.size(), joined(lines), list_of_givens(ambiguity.missing)) +
           typos_of(ambiguity);
  }

  std::string typos_of(const auto& diagnosis) const {
    const std::string_view heading = heading_of_typos(diagnosis);
    std::string text = heading.empty() ? "" : say("{}\n", heading);
    for (const tools::Typo& typo : diagnosis.typos)
      text += say("  {}\n", phrase_for(typo, givens_of(*start)));
    return text;
  }

  Emphasis marking(Cells cells) const {
    return {.bold = has_color ? cells : Cells(), .marked = cells};
  }
};

}  // namespace

std::string summary_of(const logic::Route& route) {
  const logic::Rating rating = route.rating;
  return say("{} ({}, {}), in {}", logic::level_name(rating.score), score_name(rating.score),
             rating.technique->name, text::counted(route.steps.size(), "step"));
}

std::string summary_of(const NextDigit& next) {
  if (next.steps.empty()) return "the grid is full";
  return "the next digit, in " + text::counted(next.steps.size(), "step");
}

std::string explanation_as_text(const Explanation& explanation, bool has_color) {
  return std::visit(ExplanationText{&explanation.start, has_color}, explanation.content);
}

}  // namespace sudoku::output
