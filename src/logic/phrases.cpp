#include "logic/phrases.hpp"

namespace sudoku::logic {

std::string cell_list(Cells cells, std::string_view last_link) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(cell_name(cell));
  return list_of(names, last_link);
}

std::string digit_list(DigitSet digits, std::string_view last_link) {
  std::vector<std::string> names;
  for (const DigitIndex digit : Bits(digits)) names.push_back(digits_name(bit(digit)));
  return list_of(names, last_link);
}

std::string sentence_for(const Step& step) {
  std::vector<std::string> results;
  DigitSet told = 0;
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    for (const Cell cell : step.effect.placed[digit]) {
      results.push_back(say("{} is {}", cell_name(cell), digit + 1));
    }
    const Cells cells = step.effect.removed[digit];
    if (!cells.any() || (told & bit(digit)) != 0) continue;
    DigitSet digits = 0;
    for (DigitIndex other = digit; other < kSide; ++other) {
      if (step.effect.removed[other] == cells) digits |= bit(other);
    }
    told |= digits;
    results.push_back(say("{} cannot be {}", cell_list(cells), digit_list(digits, "or")));
  }
  std::string sentence = step.reason.clause + ", so ";
  for (const std::string& result : results) {
    sentence += result + (&result == &results.back() ? "." : "; ");
  }
  return sentence;
}

}  // namespace sudoku::logic
