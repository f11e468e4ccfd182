// Writes an explanation as JSON.
#include "logic/levels.hpp"
#include "output/diagnosis_wording.hpp"
#include "output/explanation.hpp"
#include "output/grids.hpp"
#include "output/json_object.hpp"
#include "output/phrases.hpp"
#include "output/proof_json.hpp"
#include "output/step_wording.hpp"

namespace sudoku::output {
namespace {

using JsonValues = std::vector<std::string>;

std::string json_of(const Grid& grid) { return text::json_string(line_of({&grid})); }

JsonValues json_of(std::span<const tools::Given> givens) {
  JsonValues objects;
  for (const auto [cell, digit] : givens)
    objects.push_back(JsonObject().string("cell", cell_name(cell)).number("digit", digit).text());
  return objects;
}

JsonValues json_of(const logic::CandidateSet& candidates) {
  std::vector<tools::Given> givens;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    for (const Cell cell : candidates[digit - 1U]) givens.push_back({cell, digit});
  }
  return json_of(givens);
}

JsonValues json_of(std::span<const logic::Step> steps) {
  JsonValues objects;
  for (const logic::Step& step : steps) {
    JsonObject json;
    json.string("technique", step.rating.technique->name)
        .raw("score", score_name(step.rating.score))
        .string("text", sentence_for(step))
        .array("place", json_of(step.effect.placed))
        .array("remove", json_of(step.effect.removed));
    if (step.proof() != nullptr) json.raw("proof", proof_as_json(*step.proof()));
    objects.push_back(json.text());
  }
  return objects;
}

JsonValues json_of(std::span<const tools::Typo> typos, const Grid& typed) {
  // The names are in the order of `Typo::Kind`.
  constexpr std::array kKindNames{"swapped", "moved", "wrong-digit", "extra", "missing"};
  JsonValues objects;
  for (const tools::Typo& typo : typos) {
    objects.push_back(JsonObject()
                          .string("kind", kKindNames[static_cast<std::size_t>(typo.kind)])
                          .string("text", phrase_for(typo, typed))
                          .array("set", json_of(typo.corrections))
                          .text());
  }
  return objects;
}

struct ExplanationMembers {
  const CandidateGrid* start;
  JsonObject* json;

  void operator()(const ShownRoute& shown) const {
    const logic::Rating rating = shown.route.rating;
    json->raw("score", score_name(rating.score))
        .string("level", logic::level_name(rating.score))
        .string("technique", rating.technique->name)
        .array("steps", json_of(shown.steps()));
    if (shown.shows_solution()) json->raw("solution", json_of(shown.solution));
  }

  void operator()(const NextDigit& next) const { json->array("steps", json_of(next.steps)); }

  void operator()(const tools::Conflict& conflict) const {
    const Grid givens = givens_of(*start);
    std::vector<tools::Given> conflicting;
    for (const Cell cell : conflict.cells) conflicting.push_back({cell, givens[cell]});
    json->array("conflict", json_of(conflicting))
        .array("suggestions", json_of(conflict.typos, givens));
  }

  void operator()(const tools::Ambiguity& ambiguity) const {
    const auto& [one, other] = ambiguity.solutions;
    JsonValues differing;
    for (const Cell cell : ambiguity.differing)
      differing.push_back(text::json_string(cell_name(cell)));
    json->array("solutions", std::array{json_of(one), json_of(other)})
        .array("differ", differing)
        .array("add", json_of(ambiguity.missing))
        .array("suggestions", json_of(ambiguity.typos, givens_of(*start)));
  }
};

}  // namespace

std::string explanation_as_json(const Explanation& explanation) {
  JsonObject json;
  std::visit(ExplanationMembers{&explanation.start, &json}, explanation.content);
  return json.members();
}

}  // namespace sudoku::output
