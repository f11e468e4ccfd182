#include "input/piece.hpp"

namespace sudoku::input {

Location Location::after(std::string_view text) const {
  Location end = *this;
  for (std::size_t at = 0; (at = find_any<'\r', '\n'>(text)) < text.size();) {
    text.remove_prefix(at + line_end_at(text.substr(at)).size());
    end = {end.line + 1, 1};
  }
  for (const char byte : text) end.column += std::uint32_t{(byte & 0xc0) != 0x80};
  return end;
}

}  // namespace sudoku::input
