#include "input/argument.hpp"

#include "input/grids/line.hpp"

namespace sudoku::input {

bool looks_like_puzzle(std::string_view argument) {
  const Line line({argument, {}});
  const std::size_t cells = count_cells(line.plain());
  const auto letters = std::ranges::count_if(
      line.plain(), [](char symbol) { return is_letter(symbol) && !is_cell_symbol(symbol); });
  return cells >= kCells || (cells >= 2 * kSide && letters <= 2);
}

bool looks_like_row(std::string_view argument) {
  constexpr std::size_t kMostMiscounted = 2;
  const std::size_t cells = count_plain_cells(argument);
  return is_row_with_stray(argument) ||
         (cells >= kSide - kMostMiscounted && cells <= kSide + kMostMiscounted);
}

bool is_row_with_stray(std::string_view text) {
  if (std::ranges::count_if(text, is_cell_symbol) + 1 != std::ssize(text)) return false;
  // At either end of nine cells, a further character may be punctuation around the row.
  return text.size() == kSide ||
         (text.size() == kSide + 1 && is_cell_symbol(text.front()) && is_cell_symbol(text.back()));
}

std::size_t count_plain_cells(std::string_view text) {
  const auto is_plain = [](char symbol) { return is_cell_symbol(symbol) || has(" \t|", symbol); };
  if (!std::ranges::all_of(text, is_plain)) return 0;
  return static_cast<std::size_t>(std::ranges::count_if(text, is_cell_symbol));
}

}  // namespace sudoku::input
