// Small pieces of the sentences that the program writes about puzzles.
#pragma once

#include "core/bits.hpp"
#include "core/cells.hpp"
#include "core/names.hpp"
#include "logic/model/techniques.hpp"
#include "text/format.hpp"

namespace sudoku::output {

/// Returns a list such as "r1c1, r1c5 and r2c3".
inline std::string cell_list(Cells cells, std::string_view last_link = "and") {
  return text::list_of(cells, last_link, cell_name);
}

/// Returns a list such as "2, 4 and 7".
inline std::string digit_list(DigitSet digits, std::string_view last_link = "and") {
  return text::list_of(Bits(digits), last_link,
                       [](std::size_t i) { return std::to_string(i + 1); });
}

/// Returns a score as people write it, such as "4.2".
inline std::string score_name(logic::Score score) {
  return text::say("{}.{}", score / 10, score % 10);
}

}  // namespace sudoku::output
