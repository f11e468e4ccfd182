// The format `json` has one object on a line for each answer. The format `json-array` has the same
// objects as the items of one array.
#include "logic/levels.hpp"
#include "output/explanation.hpp"
#include "output/failure.hpp"
#include "output/grids.hpp"
#include "output/phrases.hpp"
#include "output/step_wording.hpp"
#include "output/writer.hpp"
#include "text/escape.hpp"

namespace sudoku::output {
namespace {

using text::json_string, text::say;

// The names of cells, units and techniques are the program's own, and need no escapes.

std::string json_array(const auto& items, const auto& json_of_item) {
  return '[' + text::join(items, ",", json_of_item) + ']';
}

std::string json_of_given(CellDigit given) {
  return say(R"({{"cell":"{}","digit":{}}})", cell_name(given.cell), given.digit);
}

std::string json_of_need(logic::Need need) {
  if (logic::kind_of(need) == logic::kOfCell) return say(R"({{"cell":"{}"}})", cell_name(need));
  return say(R"({{"unit":"{}","digit":{}}})", unit_name(logic::unit_of(need)),
             logic::digit_needed(need) + 1);
}

std::string json_of_proof(const logic::Proof& proof);

std::string json_of_chain(const logic::Chain& chain, bool is_static) {
  const auto json_of_inference = [&](const logic::Inference& inference) {
    const auto [candidate, is_on] = inference.statement;
    const std::ptrdiff_t index = &inference - chain.data();
    std::string json =
        say(R"({{"cell":"{}","digit":{},"on":{},"from":)", cell_name(logic::cell_of(candidate)),
            logic::digit_index_of(candidate) + 1, is_on);
    json += is_static && index > 0
                ? say("[{}]", index - 1)
                : json_array(inference.parents, [](int parent) { return std::to_string(parent); });
    if (inference.need) json += R"(,"last_in":)" + json_of_need(*inference.need);
    if (inference.inner) json += R"(,"proof":)" + json_of_proof(*inference.inner);
    return std::move(json) + '}';
  };
  return R"({"inferences":)" + json_array(chain, json_of_inference) + '}';
}

std::string json_of_proof(const logic::Proof& proof) {
  // The names are in the order of `Proof::Kind`.
  constexpr std::array kKindNames{"chain",      "cycle",         "cases",  "cases",
                                  "either-way", "contradiction", "pattern"};
  const auto json_of_branch = [&](const logic::Chain& chain) {
    return json_of_chain(chain, proof.is_static());
  };
  return say(R"({{"kind":"{}"{}{},"size":{},"branches":{}}})",
             kKindNames[static_cast<std::size_t>(proof.kind)],
             proof.pattern.empty() ? "" : say(R"(,"name":"{}")", proof.pattern),
             proof.needs.empty() ? "" : R"(,"of":)" + json_array(proof.needs, json_of_need),
             proof.size, json_array(proof.branches, json_of_branch));
}

std::string json_of_step(const logic::Step& step) {
  return say(R"({{"technique":"{}","score":{},"text":{},"place":{},"remove":{}{}}})",
             step.rating.technique->name, score_name(step.rating.score),
             json_string(sentence_for(step)),
             json_array(logic::listed(step.effect.placed), json_of_given),
             json_array(logic::listed(step.effect.removed), json_of_given),
             step.proof() == nullptr ? "" : R"(,"proof":)" + json_of_proof(*step.proof()));
}

/// Turns each kind of explanation into the members of an object, which docs/explaining.md lists.
struct ExplanationMembers {
  Grid givens;

  std::string operator()(const ShownRoute& shown) const {
    const logic::Rating rating = shown.route.rating;
    return say(
        R"("score":{},"level":"{}","technique":"{}","steps":{}{})", score_name(rating.score),
        logic::level_name(rating.score), rating.technique->name,
        json_array(shown.steps(), json_of_step),
        shown.shows_solution() ? say(R"(,"solution":"{}")", line_of({&shown.solution})) : "");
  }

  std::string operator()(const NextDigit& next) const {
    return R"("steps":)" + json_array(next.steps, json_of_step);
  }

  std::string operator()(const tools::Conflict& conflict) const {
    const auto given_in = [&](Cell cell) { return json_of_given({cell, givens[cell]}); };
    return say(R"("conflict":{},"suggestions":{})", json_array(conflict.cells, given_in),
               suggestions(conflict.typos));
  }

  std::string operator()(const tools::Ambiguity& ambiguity) const {
    const auto& [one, other] = ambiguity.solutions;
    const auto name_of_cell = [](Cell cell) { return json_string(cell_name(cell)); };
    return say(R"("solutions":["{}","{}"],"differ":{},"add":{},"suggestions":{})", line_of({&one}),
               line_of({&other}), json_array(ambiguity.differing, name_of_cell),
               json_array(ambiguity.missing, json_of_given), suggestions(ambiguity.typos));
  }

  std::string suggestions(std::span<const tools::Typo> typos) const {
    // The names are in the order of `Typo::Kind`.
    static constexpr std::array kKindNames{"swapped", "moved", "wrong-digit", "extra", "missing"};
    return json_array(typos, [&](const tools::Typo& typo) {
      return say(
          R"({{"kind":"{}","text":{},"set":{}}})", kKindNames[static_cast<std::size_t>(typo.kind)],
          json_string(phrase_for(typo, givens)), json_array(typo.corrections, json_of_given));
    });
  }
};

class JsonWriter final : public Writer {
 public:
  explicit JsonWriter(const WriterSetup& setup)
      : Writer(setup), start_(R"({"file":)" + json_string(file()) + R"(,"line":)") {
    for (const std::string& name : outline().names) keys_.push_back(key_for(name));
    for (const std::string& name : outline().detail_names) detail_keys_.push_back(key_for(name));
  }

  std::string opening() const override { return is_array() ? "[" : ""; }
  std::string closing() const override { return is_array() ? "\n]\n" : ""; }

  void write(const Origin& origin, const Answer& answer, Page& page) const override {
    text::Buffer& out = start_object(origin.place, page);
    // An annotation has the status and the reason only if they are among its values.
    const bool has_status = subject() != Outline::Subject::kAnnotation;
    if (has_status) out << R"("status":")" << outline().name_of(answer.status()) << R"(",)";
    write_cells(answer.puzzle, out << R"("puzzle":)");
    if (answer.solution != nullptr) write_cells({answer.solution}, out << R"(,"solution":)");
    if (has_status && answer.failure != nullptr) {
      out << R"(,"reason":)" << json_string(answer.failure->reason());
    }
    write_members(keys_, answer.values, out);
    write_members(detail_keys_, answer.details, out);
    if (answer.explanation != nullptr) {
      const auto& [start, content] = *answer.explanation;
      out << ',' << std::visit(ExplanationMembers{givens_of(start)}, content);
    }
    end_object(out);
  }

  /// A report has every cause of its failure. Other output has one object for each record.
  void write_problem(Severity severity, const Place& place, std::string_view text,
                     Page& page) const override {
    if (severity != Severity::kError || subject() != Outline::Subject::kVerdict) return;
    end_object(start_object(place, page)
               << R"("status":"error","puzzle":null,"reason":)" << json_string(text));
  }

  bool shows_reasons() const override { return subject() != Outline::Subject::kAnnotation; }

 private:
  bool is_array() const { return style().format == Format::kJsonArray; }
  static std::string key_for(std::string_view name) { return ',' + json_string(name) + ':'; }

  void write_members(std::span<const std::string> keys, std::span<const Value> values,
                     text::Buffer& out) const {
    for (std::size_t i = 0; i < values.size(); ++i)
      write_json(values[i], style().blank, out << keys[i]);
  }

  text::Buffer& start_object(const Place& place, Page& page) const {
    text::Buffer& out = is_array() ? page.continue_document(",\n") : page.start_line();
    if (file().empty()) return out << '{';
    place.line == 0 ? void(out << start_ << "null") : write_number(place.line, out << start_);
    if (place.column != 0) write_number(place.column, out << R"(,"column":)");
    return out << ',';
  }
  void end_object(text::Buffer& out) const { is_array() ? out << '}' : out << "}\n"; }

  void write_cells(Puzzle cells, text::Buffer& out) const {
    if (!cells.exists()) return void(out << "null");
    write_line(cells, style().blank, out << '"');
    out << '"';
  }

  std::string start_;
  std::vector<std::string> keys_;
  std::vector<std::string> detail_keys_;
};

}  // namespace

std::unique_ptr<Writer> make_json_writer(const WriterSetup& setup) {
  return std::make_unique<JsonWriter>(setup);
}

}  // namespace sudoku::output
