#pragma once

#include <string>
#include <string_view>

namespace sudoku::output {

/// Returns a whole page of HTML, which needs no script, font or other file. `title` is the user's
/// text, and may be empty. `style` is CSS, and `body` is HTML.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

}  // namespace sudoku::output
