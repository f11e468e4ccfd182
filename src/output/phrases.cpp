#include "output/phrases.hpp"

#include "core/bits.hpp"

namespace sudoku::output {

std::string cell_list(Cells cells, std::string_view last_link) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(cell_name(cell));
  return text::list_of(names, last_link);
}

std::string digit_list(DigitSet digits, std::string_view last_link) {
  std::vector<std::string> names;
  for (const std::size_t index : Bits(digits)) names.push_back(std::to_string(index + 1));
  return text::list_of(names, last_link);
}

std::string score_name(logic::Score score) { return text::say("{}.{}", score / 10, score % 10); }

}  // namespace sudoku::output
