// Every fact about a puzzle is one row of a table, which `--add`, `--verify` and the help read.
#pragma once

#include "cli/args/options.hpp"
#include "input/batch.hpp"

namespace sudoku::cli {

class Facts;

struct Fact {
  enum class Scope : std::uint8_t {
    /// It says nothing about a record that could not be read.
    kPuzzles,
    /// The same, and it may take long.
    kRating,
    kAllRecords,
    /// It depends on the requirements, and so cannot be one.
    kVerdict,
  };
  std::string_view name;
  std::string_view help;
  output::Value (*compute)(Facts& facts, const input::Record& record);
  Scope scope = Scope::kPuzzles;

  output::Value of(Facts& facts, const input::Record& record) const {
    return record.is_puzzle() || scope >= Scope::kAllRecords ? compute(facts, record)
                                                             : output::Value();
  }
};

std::span<const Fact> all_facts();
Choices fact_names();
/// Whether `--add` or `--verify` names the fact.
bool asks_for(const Settings& settings, std::string_view fact);

}  // namespace sudoku::cli
