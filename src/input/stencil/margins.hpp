// Tells a stencil which parts of plain text may differ from record to record.
#pragma once

#include "input/grids/row.hpp"
#include "input/stencil/stencil.hpp"

namespace sudoku::input {

/// A title stays a title as long as its first word of prose stays, and the other words are few and
/// short. A number that is a title may be any other number.
void let_title_vary(const Line& line, Row::Kind kind, Sample& sample);
/// Beside grids that are one word each, a few words before them may vary, and all that follows
/// them. If there is a `delimiter`, the number of columns stays.
void let_margins_vary(const Line& line, const WrittenGrids& grids, char delimiter, Sample& sample);

}  // namespace sudoku::input
