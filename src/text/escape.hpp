// Text from the input or a file name must stay text, wherever it is written.
#pragma once

#include <string>
#include <string_view>

namespace sudoku::text {

/// For messages: control characters and bytes that are not UTF-8 become `\xNN`.
std::string printable(std::string_view text);
/// A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);
/// For the message of a GitHub workflow command.
std::string github_message(std::string_view text);
/// For a property of a GitHub workflow command.
std::string github_property(std::string_view text);

}  // namespace sudoku::text
