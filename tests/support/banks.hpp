// Banks whose records have other fields, in each container.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/random.hpp"

namespace sudoku::test {

/// How to write a bank. In `record`, $P and $S are the puzzle and its solution as lines, $R and $A
/// the puzzle as rows and as a 9 by 9 array, $V its 81 values, $I an id, $W a word, and $T any
/// text.
struct BankForm {
  std::string name;
  std::string opening;
  std::string record;
  std::string gap;
  std::string closing;
  /// Makes text fit for its place.
  std::string (*escape)(const std::string&) = nullptr;
  /// Whether a record is one that `filter` writes as it came.
  bool keeps_source = false;
};
std::span<const BankForm> bank_forms();

struct Bank {
  std::string text;
  std::vector<std::string> records;
  std::vector<std::string> puzzles;
  /// Empty where the form has none.
  std::vector<std::string> solutions;
};
/// One text in `calm` is awkward, and the others are plain words.
Bank random_bank(const BankForm& form, std::size_t size, std::size_t calm, Random& random);

}  // namespace sudoku::test
