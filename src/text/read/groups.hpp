#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace sudoku::text {

/// Finds grids written as several words of one size: 81 of one cell, 27 of three, 9 of nine or 3 of
/// 27. Returns each run of such words that is long enough to be meant as a grid, right or not.
std::vector<std::string_view> grouped_grids(std::span<const std::string_view> words);

/// Whether the words are the candidate lists of a row of pencil marks, give or take a cell.
bool are_candidate_lists(std::span<const std::string_view> words);

}  // namespace sudoku::text
