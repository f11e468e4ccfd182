// The table of facts about a puzzle, which `--add`, `--verify` and the help all read.
#pragma once

#include "cli/facts/examination.hpp"

namespace sudoku::cli {

/// Costly work that a fact depends on. A run does only the work that its facts need.
enum class Work : std::uint8_t {
  kNothing,
  /// The fact needs the record's verdict, or the reason for it too.
  kVerdict,
  kReason,
  kDuplicates,
  /// The fact needs a rating that is precise enough for the level, or an exact one.
  kLevel,
  kRating,
  /// The fact needs a `logic::Profile` of this extent.
  kOpening,
  kRounds,
  kSteps,
};

struct Fact {
  /// The records that have the fact. For any other, its value is `output::Nothing`.
  enum class Scope : std::uint8_t { kPuzzles, kAllRecords };
  /// How much of a value of several words a field must have to pass `--verify`.
  enum class Match : std::uint8_t { kWhole, kSomeWords };

  std::string_view name;
  std::string_view help;
  output::Value (*compute)(const Examination& exam, const Record& record);
  Work need = Work::kNothing;
  Scope scope = Scope::kPuzzles;
  Match match = Match::kWhole;

  output::Value of(const Examination& exam, const Record& record) const {
    return record.is_puzzle() || scope == Scope::kAllRecords ? compute(exam, record)
                                                             : output::Value();
  }
};

std::span<const Fact> all_facts();
/// Returns the name of each fact, in the order of `all_facts`.
std::span<const std::string_view> fact_names();
inline const Fact& fact_of(const FactField& field) { return all_facts()[field.row]; }

/// The needs of all the facts that `--add` and `--verify` name.
class Needs {
 public:
  explicit Needs(const Settings& settings) {
    for (const FactField& field : settings.added) bits_ |= bit_of(fact_of(field).need);
    for (const FactField& field : settings.verified) bits_ |= bit_of(fact_of(field).need);
  }

  bool has(Work need) const { return (bits_ & bit_of(need)) != 0; }

 private:
  static unsigned bit_of(Work need) { return 1U << static_cast<unsigned>(need); }

  unsigned bits_ = 0;
};

}  // namespace sudoku::cli
