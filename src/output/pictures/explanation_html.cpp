#include "output/pictures/explanation_html.hpp"

#include "output/diagnosis_wording.hpp"
#include "output/explanation.hpp"
#include "output/grids.hpp"
#include "output/phrases.hpp"
#include "output/pictures/grid_picture.hpp"
#include "output/pictures/html_page.hpp"
#include "output/pictures/step_pictures.hpp"
#include "output/proof_notation.hpp"
#include "output/step_wording.hpp"
#include "text/escape.hpp"

namespace sudoku::output {
namespace {

using text::html_text;
using text::say;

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

std::string scene_html(std::span<const CaptionedPicture> pictures, std::string_view words) {
  std::string figures;
  for (const auto& [svg, caption] : pictures) {
    figures += say("<figure>\n{}{}</figure>\n", svg,
                   caption.empty() ? "" : say("<figcaption>{}</figcaption>\n", caption));
  }
  return say("<section class=\"scene\">\n<div class=\"pictures\">\n{}</div>\n{}</section>\n",
             figures, words);
}

std::string list_of_steps(const Scene& scene) {
  std::string items;
  for (const logic::Step& step : scene.steps) {
    std::string proof;
    if (step.proof() != nullptr) {
      for (const std::string& line : lines_of(*step.proof())) proof += html_text(line) + '\n';
      proof = say("<pre>{}</pre>", proof);
    }
    items += say("<li>{} <i>({})</i>{}</li>\n", html_text(sentence_for(step)), technique_of(step),
                 proof);
  }
  return say("<ol class=\"words{}\" start=\"{}\">\n{}</ol>\n", scene.steps.size() > 1 ? " run" : "",
             scene.first_number, items);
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
    const GridPicture picture(has_pencil_marks(*start) ? *start : digits_only(givens_of(*start)),
                              givens);
    return {"the framed cells cannot hold together",
            scene_html(std::array{with_frames(picture, conflict.cells)},
                       words(sentence_for(conflict), conflict))};
  }

  Part operator()(const tools::Ambiguity& ambiguity) const {
    const auto& [one, other] = ambiguity.solutions;
    return {say("these two solutions differ in the {} framed cells", ambiguity.differing.size()),
            scene_html(std::array{with_frames({digits_only(one), givens}, ambiguity.differing),
                                  with_frames({digits_only(other), givens}, ambiguity.differing)},
                       words(say("To make the first the only solution, add {}.",
                                 list_of_givens(ambiguity.missing)),
                             ambiguity))};
  }

  std::string draw(std::span<const logic::Step> steps) const {
    std::string html;
    for (const Scene& scene : scenes_of(*start, givens, steps))
      html += scene_html(scene.pictures, list_of_steps(scene));
    return html;
  }

  static CaptionedPicture with_frames(GridPicture picture, Cells cells) {
    picture.label_lines();
    picture.highlight(cells);
    return {picture.svg("The grid, with some cells framed"), ""};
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
  const CaptionedPicture mistakes = ExplanationHtml::with_frames(
      {answer.position->cells, given_cells(answer.puzzle)}, answer.failure->wrong_entries());
  return {answer.failure->reason(), scene_html({&mistakes, 1}, "")};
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
