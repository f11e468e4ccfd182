// Parts of the sentences that explain a step.
#pragma once

#include "core/names.hpp"
#include "logic/model/findings.hpp"
#include "text/format.hpp"

namespace sudoku::logic {

using text::list_of;
using text::say;

std::string cell_list(Cells cells, std::string_view last_link = "and");
std::string digit_list(DigitSet digits, std::string_view last_link = "and");

/// The step's reason and its effect, as one sentence.
std::string sentence_for(const Step& step);

}  // namespace sudoku::logic
