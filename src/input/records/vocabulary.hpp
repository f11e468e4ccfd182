// What the usual names of columns, keys and elements say about their values.
#pragma once

#include <cstdint>
#include <string_view>

namespace sudoku::input {

enum class Role : std::uint8_t {
  kNone,
  kPuzzle,
  /// A solution or a model's reply, which must be right.
  kAnswer,
  /// Such a field is passed over, as a model's reasoning is.
  kUnread,
};

/// Returns the role that a name such as `quizzes` or `modelAnswer` gives to its value.
Role role_named(std::string_view name);
/// Returns whether the name is just a word for a puzzle, as a program would call a column.
bool is_plain_puzzle_name(std::string_view name);
/// Returns whether a value under an answer's name says something else: `"solutions": 2` is a count,
/// and `"solved": true` is a flag.
bool is_count_or_flag(std::string_view name, std::string_view value);

/// Returns how much of a model's reply is reasoning, up to the last tag such as `</think>`.
std::size_t size_of_reasoning(std::string_view reply);

}  // namespace sudoku::input
