#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sudoku::text {

struct CodePoint {
  char32_t value;
  std::size_t size;
};

/// The character that a non-empty `text` starts with, if it is well-formed UTF-8.
std::optional<CodePoint> decode_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t value);
bool is_utf8(std::string_view text);

}  // namespace sudoku::text
