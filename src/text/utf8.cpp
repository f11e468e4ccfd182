#include "text/utf8.hpp"

#include <array>
#include <bit>

namespace sudoku::text {
namespace {

/// By encoded size: the least value that needs it.
constexpr std::array<char32_t, 5> kLeastValue{0, 0, 0x80, 0x800, 0x10000};

}  // namespace

std::optional<CodePoint> decode_utf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return CodePoint{lead, 1};
  if (size == 1 || size > 4 || size > text.size()) return std::nullopt;
  char32_t value = lead & (0x7fU >> size);
  for (const char symbol : text.substr(1, size - 1)) {
    const auto byte = static_cast<unsigned char>(symbol);
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    value = value << 6 | (byte & 0x3fU);
  }
  const bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
  if (value < kLeastValue[size] || value > 0x10ffff || is_surrogate) return std::nullopt;
  return CodePoint{value, size};
}

void append_utf8(std::string& text, char32_t value) {
  std::size_t size = 4;
  while (value < kLeastValue[size]) --size;
  const char32_t lead_marks = size == 1 ? 0 : 0xff00U >> size;
  text += static_cast<char>(lead_marks | value >> 6 * (size - 1));
  while (--size > 0) text += static_cast<char>(0x80 | (value >> 6 * (size - 1) & 0x3f));
}

}  // namespace sudoku::text
