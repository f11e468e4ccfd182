#include "cli/facts/table.hpp"

#include "cli/facts/facts.hpp"

namespace sudoku::cli {
namespace {

using output::Flag, output::List, output::Number, output::Tenths, output::Text, output::Value;

Value text_or_nothing(std::string_view text) { return text.empty() ? Value() : Text{text}; }

void append_word(std::string& words, std::string_view word) {
  words.append(words.empty() ? "" : " ").append(word);
}

Value solution_of(Facts& facts, const Record& record) {
  const engine::Outcome& outcome = facts.outcome(record);
  return outcome.count > 0 && facts.is_sound(record) ? Value(outcome.solutions.data()) : Value();
}

Value count_of(Facts& facts, const Record& record) { return facts.count(record); }

Value status_of(Facts& facts, const Record& record) {
  const std::optional<Failure>& failure = facts.verdict(record);
  return Text{word_for(failure ? failure->status : Status::kOk)};
}

Value reason_of(Facts& facts, const Record& record) {
  const std::optional<Failure>& failure = facts.verdict(record);
  return failure ? Text{failure->reason} : Value();
}

Value clues_of(Facts& facts, const Record& record) {
  return Number{count_givens(facts.job().batch.grid(record))};
}

Value minimal_of(Facts& facts, const Record& record) {
  return facts.is_sound(record) ? Flag{facts.spare(record).none()} : Value();
}

Value spare_of(Facts& facts, const Record& record) {
  if (!facts.is_sound(record)) return {};
  std::string names;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (facts.spare(record)[cell]) append_word(names, cell_name(cell));
  }
  return List{facts.hold(std::move(names))};
}

Value symmetry_of(Facts& facts, const Record& record) {
  const Grid givens = facts.job().batch.grid(record);
  std::string kinds;
  for (std::size_t kind = 1; kind < tools::kSymmetryNames.size(); ++kind) {
    if (!find_asymmetry(givens, static_cast<tools::Symmetry>(kind)))
      append_word(kinds, tools::kSymmetryNames[kind]);
  }
  return Text{kinds.empty() ? tools::kSymmetryNames[0] : facts.hold(std::move(kinds))};
}

Value canon_of(Facts& facts, const Record& record) {
  return record.kind == Record::Kind::kGivens ? Value(&facts.canon(record)) : Value();
}

Value twin_of(Facts& facts, const Record& record) { return text_or_nothing(facts.twin(record)); }

Value index_of(Facts& facts, const Record& record) { return Number{facts.index(record)}; }

Value score_of(Facts& facts, const Record& record) {
  const auto& rating = facts.rating(record);
  return rating ? Tenths{rating->score} : Value();
}

Value level_name_of(Facts& facts, const Record& record) {
  const auto& rating = facts.rating(record);
  return rating ? Text{logic::level_name(rating->score)} : Value();
}

Value technique_of(Facts& facts, const Record& record) {
  const auto& rating = facts.rating(record);
  return rating ? Text{rating->technique} : Value();
}

constexpr std::array kFacts = std::to_array<Fact>({
    {"solution", "the solution, if there is exactly one", solution_of},
    {"count", "the number of solutions, up to --limit", count_of},
    {"status", "ok, or the word that check gives", status_of, Fact::Scope::kVerdict},
    {"reason", "why it is not ok", reason_of, Fact::Scope::kVerdict},
    {"clues", "the number of givens", clues_of},
    {"minimal", "whether no given can go", minimal_of},
    {"spare", "every given that could go", spare_of},
    {"symmetry", "each symmetry of the pattern of givens, or none", symmetry_of},
    {"canon", "the minlex form", canon_of},
    {"duplicate-of", "the place of an earlier puzzle that is equivalent", twin_of},
    {"index", "the record's number, from 1", index_of, Fact::Scope::kAllRecords},
    {"score", "the rating, on Sudoku Explainer's scale", score_of},
    {"level", "the level of that score", level_name_of},
    {"technique", "the technique of the hardest step", technique_of},
});

constexpr auto kFactNames = [] {
  std::array<std::string_view, kFacts.size()> names;
  std::ranges::transform(kFacts, names.begin(), &Fact::name);
  return names;
}();

}  // namespace

std::span<const Fact> all_facts() { return kFacts; }
Choices fact_names() { return kFactNames; }

bool asks_for(const Settings& settings, std::string_view fact) {
  const auto is_it = [&](const NamedFact& each) { return each.fact->name == fact; };
  return std::ranges::any_of(settings.added, is_it) ||
         std::ranges::any_of(settings.verified, is_it);
}

}  // namespace sudoku::cli
