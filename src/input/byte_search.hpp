// Looks at text sixteen bytes at a time.
#pragma once

#include <bit>
#include <cstring>
#include <string_view>

#include "core/symbols.hpp"

namespace sudoku::input {

inline Bytes load_bytes(const char* at) {
  Bytes bytes;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}
auto halves_of(auto bytes) { return std::bit_cast<std::array<std::uint64_t, 2>>(bytes); }
bool is_zero(auto bytes) { return (halves_of(bytes)[0] | halves_of(bytes)[1]) == 0; }

/// Returns the position of the first of the symbols from `at` on, or the size of the text. It looks
/// at sixteen bytes at a time, which `find_first_of` does not.
template <char... Symbols>
std::size_t find_any(std::string_view text, std::size_t at = 0) {
  for (; at + sizeof(Bytes) <= text.size(); at += sizeof(Bytes)) {
    const Bytes bytes = load_bytes(&text[at]);
    const auto [low, high] = halves_of((... | (bytes == Symbols)));
    if (low != 0) return at + static_cast<std::size_t>(std::countr_zero(low)) / 8;
    if (high != 0) return at + 8 + static_cast<std::size_t>(std::countr_zero(high)) / 8;
  }
  while (at < text.size() && (... && (text[at] != Symbols))) ++at;
  return std::min(at, text.size());
}

}  // namespace sudoku::input
