#include "core/symbols.hpp"

#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

TEST_CASE("the quick reader takes 1 to 9 and its blank in every cell, and nothing else", "[core]") {
  for (Cell cell = 0; cell < kCells; ++cell) {
    std::string taken;
    for (int byte = 0; byte < 256; ++byte) {
      std::string text = kDotted;
      text[cell] = static_cast<char>(byte);
      Grid grid;
      if (!read_digits(text.data(), '.', grid)) continue;
      taken += text[cell];
      CHECK(grid == grid_of(text));
    }
    CHECK(taken == ".123456789");
  }
}

}  // namespace sudoku::test
