#include "cli/facts/table.hpp"

#include "cli/facts/facts.hpp"
#include "logic/steps.hpp"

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
  return Text{status_name(failure ? failure->status : Status::kOk)};
}

Value reason_of(Facts& facts, const Record& record) {
  const std::optional<Failure>& failure = facts.verdict(record);
  return failure ? Text{failure->reason} : Value();
}

Value clues_of(Facts& facts, const Record& record) {
  return Number{count_givens(facts.job().batch.grid(record))};
}

Value minimal_of(Facts& facts, const Record& record) {
  return facts.is_sound(record) ? Flag{!facts.spare(record).any()} : Value();
}

Value spare_of(Facts& facts, const Record& record) {
  if (!facts.is_sound(record)) return {};
  std::string names;
  for (const Cell cell : facts.spare(record)) append_word(names, cell_name(cell));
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

Value pearl_of(Facts& facts, const Record& record) {
  const auto& opening = facts.opening(record);
  return opening ? Tenths{opening->pearl} : Value();
}

Value diamond_of(Facts& facts, const Record& record) {
  const auto& opening = facts.opening(record);
  return opening ? Tenths{opening->diamond} : Value();
}

Value techniques_of(Facts& facts, const Record& record) {
  const engine::Outcome& outcome = facts.outcome(record);
  if (outcome.count != 1) return {};
  const Job& job = facts.job();
  std::vector<logic::Step> steps =
      logic::route_to_solution(job.batch.candidates(record), outcome.solutions[0],
                               job.whole_question())
          .steps;
  std::vector<output::Counted> counts;
  for (const logic::Step& step : steps) {
    auto counted = std::ranges::find(counts, step.rating.technique, &output::Counted::name);
    if (counted == counts.end()) counted = counts.insert(counted, {step.rating.technique, 0});
    ++counted->count;
  }
  std::ranges::sort(counts, {}, [](const output::Counted& counted) {
    return std::ranges::find(logic::technique_keys(), logic::key_for(counted.name));
  });
  return facts.hold(std::move(counts));
}

Value effort_of(Facts& facts, const Record& record) {
  const engine::Outcome& outcome = facts.outcome(record);
  if (outcome.count != 1) return {};
  const Job& job = facts.job();
  return Tenths{
      logic::effort_for(job.batch.candidates(record), outcome.solutions[0], job.whole_question())};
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
    {"score", "the rating, on Sudoku Explainer's scale", score_of, Fact::Scope::kRating},
    {"level", "the level of that score", level_name_of, Fact::Scope::kRating},
    {"technique", "the technique of the hardest step", technique_of, Fact::Scope::kRating},
    {"pearl", "the score of the hardest step up to the first digit", pearl_of,
     Fact::Scope::kRating},
    {"diamond", "the score of the first step", diamond_of, Fact::Scope::kRating},
    {"techniques", "each technique that explain uses, with its number of steps", techniques_of,
     Fact::Scope::kRating},
    {"effort", "a finer measure, which orders puzzles of one score", effort_of,
     Fact::Scope::kRating},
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
