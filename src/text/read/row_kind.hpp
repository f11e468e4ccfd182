#pragma once

#include "text/read/row.hpp"

namespace sudoku::text {

/// Tells rows from rules, titles and numbers. `row` has what the text would be as cells, and
/// `columns` is empty unless the text is a line of a sheet.
Row::Kind kind_of_row(std::string_view text, Words columns, Words words, const Row& row);

/// 2026-12-25, 5.1.2026 or 12/25/2026. No row has both a 0 and another kind of blank.
bool is_date(std::string_view text);

}  // namespace sudoku::text
