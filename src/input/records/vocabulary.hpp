// What the usual names of columns, keys and elements say about their values.
#pragma once

#include "input/grids/field.hpp"

namespace sudoku::input {

/// The role that a name such as `quizzes` or `model_answer` gives to the grid under it.
Role role_named(std::string_view name);
/// Whether the name is just a word for a puzzle, as a program would call a column.
bool is_plain_puzzle_name(std::string_view name);
/// Whether the name is one such as `response`, which may hold a solution or wrap a whole document.
bool is_reply_name(std::string_view name);
/// Whether this program writes a field of that name beside a puzzle, with a value that is or
/// resembles another grid.
bool is_own_fact_name(std::string_view name);
/// Whether the name ends with a word for a grid, as `model_answer` does and `answer_cost` does not.
bool names_the_grid_itself(std::string_view name);

/// How much of a model's reply is reasoning, up to the last tag such as `</think>`.
std::size_t size_of_reasoning(std::string_view reply);

/// Whether a value is meant as a grid, so that it is a damaged one if none can be read from it.
bool is_meant_as_grid(Role role, std::string_view name, std::string_view value);

}  // namespace sudoku::input
