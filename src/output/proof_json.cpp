#include "output/proof_json.hpp"

#include "core/names.hpp"
#include "output/json_object.hpp"

namespace sudoku::output {
namespace {

/// The names are in the order of `Proof::Kind`.
constexpr auto kKindNames = std::to_array<std::string_view>(
    {"chain", "cycle", "cases", "cases", "either-way", "contradiction", "pattern"});

std::string need_as_json(logic::Need need) {
  if (logic::kind_of(need) == logic::kOfCell)
    return JsonObject().string("cell", cell_name(need)).text();
  return JsonObject()
      .string("unit", unit_name(logic::unit_of(need)))
      .number("digit", logic::digit_needed(need) + 1)
      .text();
}

std::string chain_as_json(const logic::Chain& chain, bool is_static) {
  std::vector<std::string> inferences;
  for (const logic::Inference& inference : chain) {
    const auto [candidate, is_on] = inference.statement;
    std::vector<std::string> parents;
    for (const std::size_t parent : inference.parents) parents.push_back(std::to_string(parent));
    if (is_static && !inferences.empty()) parents.push_back(std::to_string(inferences.size() - 1));
    JsonObject json;
    json.string("cell", cell_name(logic::cell_of(candidate)))
        .number("digit", logic::digit_index_of(candidate) + 1)
        .raw("on", is_on ? "true" : "false")
        .array("from", parents);
    if (inference.need) json.raw("last_in", need_as_json(*inference.need));
    if (inference.inner) json.raw("proof", proof_as_json(*inference.inner));
    inferences.push_back(json.text());
  }
  return JsonObject().array("inferences", inferences).text();
}

}  // namespace

std::string proof_as_json(const logic::Proof& proof) {
  JsonObject json;
  json.string("kind", kKindNames[static_cast<std::size_t>(proof.kind)]);
  if (!proof.pattern.empty()) json.string("name", proof.pattern);
  std::vector<std::string> needs;
  for (const logic::Need need : proof.needs) needs.push_back(need_as_json(need));
  if (!needs.empty()) json.array("of", needs);
  std::vector<std::string> branches;
  for (const logic::Chain& chain : proof.branches)
    branches.push_back(chain_as_json(chain, proof.is_static()));
  return json.number("size", proof.size).array("branches", branches).text();
}

}  // namespace sudoku::output
