// Tells what may be a grid from ids, hashes, ratings and prose.
#pragma once

#include "input/grids/line.hpp"

namespace sudoku::input {

/// Two rows are the least that is taken for a good part of a grid.
inline constexpr std::size_t kShortestPart = 2 * kSide;

/// Whether the word is a number such as 4.30021E+78, which is what a spreadsheet makes of 81
/// digits.
bool is_rounded_number(std::string_view word);
/// Whether a word may be a grid, or enough of one to count beside a sound puzzle.
bool may_be_grid(std::string_view word);
/// Whether a shorter word is a run of cells with blanks in it, which no title has.
bool is_piece_of_puzzle(std::string_view word);
/// Whether a word is prose rather than cells, even damaged ones or those of a larger puzzle.
bool is_prose(std::string_view word);
/// Whether the words are the candidate lists of a row of pencil marks, give or take a cell.
bool are_candidate_lists(Words words);
/// A list of candidates without the flags that forums and apps put beside it, as in `*12` or `u5`.
std::string_view without_flags(std::string_view list);

/// Whether text could hold a grid, or a good part of one. This is the one test by which both the
/// general path and a stencil skip a value. It is quick, and errs towards yes.
bool could_hold_grid(std::string_view text);

}  // namespace sudoku::input
