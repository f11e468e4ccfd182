#include "cli/facts/table.hpp"

#include "cli/facts/examination.hpp"
#include "cli/facts/requirements.hpp"
#include "sudoku/making.hpp"
#include "text/format.hpp"
#include "tools/grading.hpp"

namespace sudoku::cli {
namespace {

using output::Flag, output::Number, output::Tenths, output::Text, output::Value;

Value solution_of(const Examination& exam, const Record& record) {
  return exam.is_sound(record) ? Value(exam.cache.outcome(record).solutions.data()) : Value();
}

Value count_of(const Examination& exam, const Record& record) { return exam.cache.count(record); }

Value status_of(const Examination& exam, const Record& record) {
  const Verdict verdict = judge(exam, record);
  return Text(status_name(verdict ? verdict->status() : Status::kOk));
}

Value reason_of(const Examination& exam, const Record& record) {
  const Verdict verdict = judge(exam, record);
  return verdict ? Text(verdict->reason()) : Value();
}

Value clues_of(const Examination& exam, const Record& record) {
  return Number{count_givens(exam.job.batch.grid(record))};
}

Cells spare_givens(const Examination& exam, const Record& record) {
  return exam.cache.spare(record, [&](const Record& other) { return exam.is_sound(other); });
}

Value minimal_of(const Examination& exam, const Record& record) {
  return exam.is_sound(record) ? Flag{!spare_givens(exam, record).any()} : Value();
}

Value spare_of(const Examination& exam, const Record& record) {
  return exam.is_sound(record) ? spare_givens(exam, record) : Value();
}

Value symmetry_of(const Examination& exam, const Record& record) {
  const std::string names =
      text::join(tools::symmetries_of(exam.job.batch.grid(record)), " ", symmetry_name);
  return Text(names.empty() ? symmetry_name(Symmetry::kNone) : names);
}

Value canon_of(const Examination& exam, const Record& record) {
  return record.kind == Record::Kind::kGivens ? Value(&exam.cache.canon(record)) : Value();
}

Value original_of(const Examination& exam, const Record& record) {
  const std::optional<Original> original = exam.duplicates.original_of(record);
  return original ? Text(original->name()) : Value();
}

Value index_of(const Examination& exam, const Record& record) {
  return Number{exam.cache.index(record)};
}

Value score_of(const Examination& exam, const Record& record) {
  const auto rating = exam.cache.rating(record);
  return rating ? Tenths{rating->score} : Value();
}

Value level_name_of(const Examination& exam, const Record& record) {
  const auto rating = exam.cache.rating(record);
  return rating ? Text(logic::level_name(rating->score)) : Value();
}

Value technique_of(const Examination& exam, const Record& record) {
  const auto rating = exam.cache.rating(record);
  return rating ? Text(rating->technique->name) : Value();
}

/// Returns a member of the puzzle's profile as a value of the type `As`.
template <class As, auto Member>
Value from_profile(const Examination& exam, const Record& record) {
  const logic::Profile* profile = exam.cache.profile(record);
  return profile != nullptr ? As{profile->*Member} : Value();
}

/// Returns the credit of the record's worst answer. One that could not be read, or none at all,
/// counts as an attempt that has filled in nothing.
std::optional<Credit> credit_of(const Examination& exam, const Record& record) {
  const auto credit_for = [&](const Grid& attempt) {
    return tools::credit_for(attempt, exam.job.batch.candidates(record), exam.cache.outcome(record),
                             exam.leniency(), exam.job.solver);
  };
  const std::span<const Grid> attempts = exam.job.batch.solutions(record);
  std::optional<Credit> worst = credit_for(attempts.empty() ? Grid{} : attempts[0]);
  for (std::size_t i = 1; i < attempts.size() && worst; ++i) {
    const std::optional<Credit> credit = credit_for(attempts[i]);
    if (!credit || credit->accuracy() < worst->accuracy()) worst = credit;
  }
  return worst;
}

template <auto Member>
Value from_credit(const Examination& exam, const Record& record) {
  const std::optional<Credit> credit = credit_of(exam, record);
  return credit ? Number{*credit.*Member} : Value();
}

Value accuracy_of(const Examination& exam, const Record& record) {
  const std::optional<Credit> credit = credit_of(exam, record);
  const std::optional<double> accuracy = credit ? credit->accuracy() : std::nullopt;
  return accuracy ? output::Share{*accuracy} : Value();
}

using logic::Profile;
using Scope = Fact::Scope;

constexpr std::array kFacts = std::to_array<Fact>({
    {"solution", "the solution, if there is exactly one", solution_of},
    {"count", "the number of solutions, up to a limit", count_of},
    {"status", "ok, or the status that check gives", status_of, Work::kVerdict, Scope::kAllRecords},
    {"reason", "why it is not ok", reason_of, Work::kReason, Scope::kAllRecords},
    {"right", "the blank cells that the supplied solution has right", from_credit<&Credit::right>},
    {"wrong", "those that it has wrong, and givens that it has changed",
     from_credit<&Credit::wrong>},
    {"unfilled", "the blank cells that it leaves, or all if there is no grid",
     from_credit<&Credit::unfilled>},
    {"accuracy", "the share that it has right, from 0 to 1", accuracy_of},
    {"clues", "the number of givens", clues_of},
    {"minimal", "whether no given can go", minimal_of},
    {"spare", "every given that could go", spare_of},
    // A pattern may have more symmetries than the one that it was made with.
    {.name = "symmetry",
     .help = "each symmetry of the pattern of givens, or none",
     .compute = symmetry_of,
     .match = Fact::Match::kSomeWords},
    {"canon", "the minlex form", canon_of},
    {"duplicate-of", "the place of an earlier puzzle that is equivalent", original_of,
     Work::kDuplicates},
    {"index", "the record's number, from 1", index_of, Work::kNothing, Scope::kAllRecords},
    {"score", "the rating, on Sudoku Explainer's scale", score_of, Work::kRating},
    {"level", "the level of that score", level_name_of, Work::kLevel},
    {"difficulty", "another name for level", level_name_of, Work::kLevel},
    {"technique", "the technique of the hardest step", technique_of, Work::kRating},
    {"pearl", "the score of the hardest step up to the first digit",
     from_profile<Tenths, &Profile::pearl>, Work::kOpening},
    {"diamond", "the score of the first step", from_profile<Tenths, &Profile::diamond>,
     Work::kOpening},
    {"techniques", "each technique that explain uses, with its number of steps",
     from_profile<output::TechniqueCounts, &Profile::techniques>, Work::kSteps},
    {"effort", "a finer measure, which orders puzzles of one score",
     from_profile<Tenths, &Profile::effort>, Work::kRounds},
});

constexpr auto kFactNames = [] {
  std::array<std::string_view, kFacts.size()> names;
  std::ranges::transform(kFacts, names.begin(), &Fact::name);
  return names;
}();

}  // namespace

std::span<const Fact> all_facts() { return kFacts; }

std::span<const std::string_view> fact_names() { return kFactNames; }

}  // namespace sudoku::cli
