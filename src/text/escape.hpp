// Text from the input or a file name must stay text, wherever it is written.
#pragma once

#include <string>
#include <string_view>

namespace sudoku::text {

/// Returns text that is safe in a message. Control characters and bytes that are not UTF-8 become
/// `\xNN`.
std::string printable(std::string_view text);
/// Returns a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);
/// Returns printable text that is safe inside an element of HTML or SVG, or a quoted attribute.
std::string html_text(std::string_view text);
/// These two return text that is safe in the message of a GitHub workflow command, and in one of
/// its properties.
std::string github_message(std::string_view text);
std::string github_property(std::string_view text);

}  // namespace sudoku::text
