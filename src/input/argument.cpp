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

}  // namespace sudoku::input
