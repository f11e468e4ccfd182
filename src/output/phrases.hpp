// Small pieces of the sentences that the program writes about puzzles.
#pragma once

#include "core/cells.hpp"
#include "core/names.hpp"
#include "logic/model/techniques.hpp"
#include "text/format.hpp"

namespace sudoku::output {

/// Returns a list such as "r1c1, r1c5 and r2c3".
std::string cell_list(Cells cells, std::string_view last_link = "and");
/// Returns a list such as "2, 4 and 7".
std::string digit_list(DigitSet digits, std::string_view last_link = "and");
/// Returns a score as people write it, such as "4.2".
std::string score_name(logic::Score score);

}  // namespace sudoku::output
