// How the library says that it has no result.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace sudoku {

struct Error {
  /// Later versions may add codes.
  enum class Code : std::uint8_t {
    /// A grid has a value above 9, or an option has a value that means nothing.
    kInvalid,
    kUnsolvable,
    /// The puzzle has several solutions, where exactly one is needed.
    kMultiple,
    /// The puzzle does not have the symmetry that was asked for.
    kAsymmetric,
    /// No puzzle can meet the options.
    kImpossible,
    /// Puzzles that meet the options are too rare, and the search has given up.
    kTooRare,
    /// The search would take days, or its results would not fit in memory.
    kTooLarge,
  };

  Code code = Code::kInvalid;
  /// A phrase in English, for people. Its wording may change between versions.
  std::string reason;
};

/// A result, or the reason why there is none.
template <class Value>
using OrError = std::variant<Value, Error>;

}  // namespace sudoku
