// What is wrong with a record, and the diagnosis of a broken puzzle in English.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/status.hpp"
#include "tools/diagnosis.hpp"
#include "tools/flaws.hpp"

namespace sudoku::output {

/// Why a record is not `ok`. A flaw of its puzzle is kept as data, and is put into words only if
/// somebody asks for the reason.
class Failure {
 public:
  /// The conversion is implicit, so that the result of a test can be returned as a `Verdict`.
  Failure(const tools::Flaw& flaw);
  /// This is for a failure that is about the record and not about its puzzle.
  Failure(Status status, std::string reason) : status_(status), cause_(std::move(reason)) {}

  /// This is for a failure whose reason will never be asked for.
  explicit Failure(Status status) : status_(status) {}

  Status status() const { return status_; }
  /// Returns the reason in words. It may quote the input, so a writer must make it safe to print.
  std::string reason() const;
  /// Returns the reason, made safe for a terminal.
  std::string printable_reason() const;
  /// Returns the cells in which a player has entered a wrong digit, if that is the failure.
  Cells wrong_entries() const;

 private:
  Status status_;
  std::variant<std::string, tools::Flaw> cause_;
};

/// The result of testing a record. It is nullopt if the record has passed.
using Verdict = std::optional<Failure>;

/// Returns a phrase such as "r3c2: 5 instead of 1" or "the 2 in r1c6 belongs in r1c7". `typed` has
/// the givens with the typo.
std::string phrase_for(const tools::Typo& typo, const Grid& typed);

/// Returns the sentence that names the cells which cannot hold together.
std::string sentence_for(const tools::Conflict& conflict);

/// These two return the sentence that introduces the typos of a diagnosis. It is empty if there is
/// nothing to say.
std::string_view heading_of_typos(const tools::Conflict& conflict);
std::string_view heading_of_typos(const tools::Ambiguity& ambiguity);

/// Returns a list such as "r1c2=5 and r4c4=1".
std::string list_of_givens(std::span<const CellDigit> givens);

}  // namespace sudoku::output
