#include "input/piece.hpp"

namespace sudoku::input {

Location Location::after(std::string_view text) const {
  Location end = *this;
  for (std::size_t at = 0; (at = find_any<'\r', '\n'>(text)) < text.size();) {
    text.remove_prefix(at + (text.substr(at).starts_with("\r\n") ? 2 : 1));
    end = {end.line + 1, 1};
  }
  for (const char byte : text) end.column += std::uint32_t{(byte & 0xc0) != 0x80};
  return end;
}

}  // namespace sudoku::input
