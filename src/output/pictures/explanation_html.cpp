// Writes explanations as a page of HTML, with a picture beside each step.
#include "output/explanation.hpp"
#include "output/failure.hpp"
#include "output/grids.hpp"
#include "output/phrases.hpp"
#include "output/pictures/grid_picture.hpp"
#include "output/pictures/pages.hpp"
#include "output/step_wording.hpp"
#include "text/escape.hpp"

namespace sudoku::output {
namespace {

using logic::Step;
using text::html_text, text::say;
using Mark = GridPicture::Mark;

constexpr std::string_view kExplanationStyle = R"(h1 { font-size: 1.5rem }
h2 { font-size: 1.2rem; break-after: avoid }
.scene { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; align-items: flex-start; padding: 1rem 0; border-top: 1px solid #bbb }
.pictures { flex: 0 1 32rem }
.words { flex: 1 1 16rem; min-width: 0; margin: 0 }
ol.words { padding-left: 2.5em }
pre { margin: 0.5em 0; font-size: 0.8em; white-space: pre-wrap }
.key, li i { color: #444 }
figcaption { margin-bottom: 0.5em; text-align: center }
.run { font-size: 0.85em }
@media print {
  body { font-size: 9pt }
  .scene { flex-wrap: nowrap; break-inside: avoid }
  .pictures { flex: none; width: 104mm }
  article + article { break-before: page }
}
)";

constexpr std::string_view kKeyToPictures =
    R"(<p class="key">A name such as r4c7 means row 4, column 7. Givens are bold, and filled digits are in italics.
Framed cells are those that a step is about. A candidate is struck through if it goes, and has a square around it if it is filled in.
In a chain, a solid arrow and ring make a candidate true, and dashed ones make it false.</p>
)";

bool is_a_single(const Step& step) {
  const logic::Reason& reason = step.argument.reason;
  return std::holds_alternative<logic::LastCell>(reason) ||
         std::holds_alternative<logic::HiddenSingle>(reason) ||
         std::holds_alternative<logic::NakedSingle>(reason);
}

/// The grid as a person has it on paper between two steps.
class GridSoFar {
 public:
  GridSoFar(const CandidateGrid& start, Cells givens)
      : position_(start), digits_(givens_of(start)), givens_(givens) {}

  void apply(const logic::Effect& effect) {
    effect.apply_to(position_);
    for (const auto [cell, digit] : logic::listed(effect.placed)) digits_[cell] = digit;
  }

  GridPicture with_digits() const { return {{digits_only(digits_)}, givens_}; }
  GridPicture with_candidates() const {
    CandidateGrid cells = candidates_of(digits_);
    for (const Cell cell : position_.open()) cells[cell] = position_.candidates(cell);
    return {{cells, position_.open()}, givens_};
  }

 private:
  logic::Position position_;
  Grid digits_;
  Cells givens_;
};

void mark_all(const logic::CandidateSet& candidates, Mark mark, GridPicture& picture) {
  for (const auto [cell, digit] : logic::listed(candidates))
    picture.mark(logic::candidate_at(cell, digit - 1U), mark);
}

void draw_chain(const logic::Chain& chain, const logic::Proof& proof, GridPicture& picture) {
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const logic::Statement statement = chain[i].statement;
    picture.mark(statement.candidate, statement.is_on ? Mark::kOn : Mark::kOff);
    if (proof.is_static() && i > 0) picture.link(chain[i - 1].statement.candidate, statement);
    for (const std::size_t parent : chain[i].parents)
      picture.link(chain[parent].statement.candidate, statement);
  }
  if (proof.kind == logic::Proof::Kind::kCycle)
    picture.link(chain.back().statement.candidate, chain.front().statement);
}

std::string figure_html(std::string_view svg, std::string_view caption = "") {
  return say("<figure>\n{}{}</figure>\n", svg,
             caption.empty() ? "" : say("<figcaption>{}</figcaption>\n", caption));
}

/// Draws a step on the grid before it. A dynamic chain has a figure for each of its branches.
std::string figures_of(const Step& step, std::size_t number, const GridSoFar& grid) {
  const logic::Proof* proof = step.proof();
  const bool has_one_picture = proof == nullptr || proof->is_static();
  std::vector<GridPicture> pictures(has_one_picture ? 1 : proof->branches.size(),
                                    grid.with_candidates());
  if (proof == nullptr) pictures[0].highlight(logic::cells_of(step.argument.reason));
  for (std::size_t i = 0; proof != nullptr && i < proof->branches.size(); ++i) {
    GridPicture& picture = pictures[has_one_picture ? 0 : i];
    picture.highlight(Cells::of(logic::cell_of(proof->branches[i].front().statement.candidate)));
    draw_chain(proof->branches[i], *proof, picture);
  }

  const std::string name = say("Step {}", number);
  std::string figures;
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    mark_all(step.effect.removed, Mark::kRemoved, pictures[i]);
    mark_all(step.effect.placed, Mark::kPlaced, pictures[i]);
    const std::string caption =
        pictures.size() == 1 ? ""
                             : say("{}, if {}", name, in_words(proof->branches[i][0].statement));
    figures += figure_html(pictures[i].svg(name), caption);
  }
  return figures;
}

/// Draws the grid after a run of singles, with the number of its step beside each new digit.
std::string figure_after(std::span<const Step> singles, std::size_t first_number,
                         const GridSoFar& grid) {
  GridPicture picture = grid.with_digits();
  std::size_t number = first_number;
  for (const Step& step : singles) {
    const Cells placed = *std::ranges::find_if(step.effect.placed, &Cells::any);
    picture.highlight(placed);
    picture.number(placed.first(), number++);
  }
  return figure_html(picture.svg(say("Steps {} to {}", first_number, number - 1)));
}

std::string figure_with_frames(const CandidateGrid& cells, Cells givens, Cells framed) {
  GridPicture picture({cells}, givens);
  picture.highlight(framed);
  return figure_html(picture.svg("The grid, with some cells framed"));
}

/// A scene is some figures, with words beside them.
std::string scene_html(std::string_view figures, std::string_view words) {
  return say("<section class=\"scene\">\n<div class=\"pictures\">\n{}</div>\n{}</section>\n",
             figures, words);
}

std::string list_of_steps(std::span<const Step> steps, std::size_t first_number) {
  std::string items;
  for (const Step& step : steps) {
    std::string proof;
    if (step.proof() != nullptr) {
      for (const std::string& line : lines_of(*step.proof())) proof += html_text(line) + '\n';
      proof = say("<pre>{}</pre>", proof);
    }
    items += say("<li>{} <i>({})</i>{}</li>\n", html_text(sentence_for(step)), technique_of(step),
                 proof);
  }
  return say("<ol class=\"words{}\" start=\"{}\">\n{}</ol>\n", steps.size() > 1 ? " run" : "",
             first_number, items);
}

/// Turns each kind of explanation into a heading and a body.
struct ExplanationHtml {
  struct Part {
    std::string heading;
    std::string body;
  };

  const CandidateGrid* start;
  Cells givens;

  Part operator()(const ShownRoute& shown) const {
    return {summary_of(shown.route), draw(shown.steps())};
  }
  Part operator()(const NextDigit& next) const { return {summary_of(next), draw(next.steps)}; }

  Part operator()(const tools::Conflict& conflict) const {
    const CandidateGrid cells = has_pencil_marks(*start) ? *start : digits_only(givens_of(*start));
    return {"the framed cells cannot hold together",
            scene_html(figure_with_frames(cells, givens, conflict.cells),
                       words(sentence_for(conflict), conflict))};
  }

  Part operator()(const tools::Ambiguity& ambiguity) const {
    std::string figures;
    for (const Grid& solution : ambiguity.solutions)
      figures += figure_with_frames(digits_only(solution), givens, ambiguity.differing);
    const std::string advice =
        say("To make the first the only solution, add {}.", list_of_givens(ambiguity.missing));
    return {say("these two solutions differ in the {} framed cells", ambiguity.differing.size()),
            scene_html(figures, words(advice, ambiguity))};
  }

  /// A run of singles shares one scene, and any other step has its own.
  std::string draw(std::span<const Step> steps) const {
    std::string html;
    GridSoFar grid(*start, givens);
    for (std::size_t number = 1; !steps.empty();) {
      const std::span singles(steps.begin(), std::ranges::find_if_not(steps, is_a_single));
      const bool is_run = singles.size() > 1;
      const std::span scene = is_run ? singles : steps.first(1);
      std::string figures = is_run ? "" : figures_of(scene[0], number, grid);
      for (const Step& step : scene) grid.apply(step.effect);
      if (is_run) figures = figure_after(scene, number, grid);
      html += scene_html(figures, list_of_steps(scene, number));
      number += scene.size();
      steps = steps.subspan(scene.size());
    }
    return html;
  }

  std::string words(std::string_view sentence, const auto& diagnosis) const {
    std::string items;
    for (const tools::Typo& typo : diagnosis.typos)
      items += say("<li>{}</li>\n", phrase_for(typo, givens_of(*start)));
    return say("<div class=\"words\">\n<p>{} {}</p>\n{}</div>\n", sentence,
               heading_of_typos(diagnosis), items.empty() ? "" : say("<ol>\n{}</ol>\n", items));
  }
};

ExplanationHtml::Part part_for(const Answer& answer) {
  if (answer.explanation != nullptr) {
    return std::visit(ExplanationHtml{&answer.explanation->start, given_cells(answer.puzzle)},
                      answer.explanation->content);
  }
  if (answer.position == nullptr) return {answer.failure->reason()};
  const std::string mistakes = figure_with_frames(
      answer.position->cells, given_cells(answer.puzzle), answer.failure->wrong_entries());
  return {answer.failure->reason(), scene_html(mistakes, "")};
}

}  // namespace

std::string explanation_as_html(const Answer& answer, std::string_view place) {
  const ExplanationHtml::Part part = part_for(answer);
  std::string heading = say("{}: ", place);
  if (answer.failure != nullptr) heading += say("{}: ", status_name(answer.status()));
  return say("<article>\n<h2>{}</h2>\n{}</article>\n", html_text(heading + part.heading),
             part.body);
}

std::string explanations_as_html(std::span<const std::string> parts, std::string_view title) {
  std::string body = title.empty() ? "" : say("<h1>{}</h1>\n", html_text(title));
  body += kKeyToPictures;
  for (const std::string& part : parts) body += part;
  return html_page(title, kExplanationStyle, body);
}

}  // namespace sudoku::output
