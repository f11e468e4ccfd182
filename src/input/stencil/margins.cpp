#include "input/stencil/margins.hpp"

#include "input/grids/words.hpp"

namespace sudoku::input {

void let_title_vary(const Line& line, Row::Kind kind, Sample& sample) {
  const Words words = line.words();
  const std::string_view text = line.plain();
  if (kind == Row::Kind::kNumber) {
    const std::string_view digits = trim(words[0], ".");
    if (digits.size() == words[0].size() || !is_digit(text.back()))
      sample.stretches.push_back({line.span_of(digits), Stretch::Kind::kNumber});
  }
  const auto prose = std::ranges::find_if(words, is_prose);
  const bool has_prose = prose != words.end();
  const bool is_label = has_prose && (prose->size() == 3 || prose->data()[prose->size()] == ':');
  if (kind != Row::Kind::kTitle || (!has_prose && !text.starts_with("# ")) || is_label ||
      words.size() > 5 || count_cells(text) > 16 || has_any(text, ",;\t|\"<[{") ||
      text.size() != line.span().size())
    return;
  const auto is_alphanumeric = [](char symbol) { return is_digit(symbol) || is_letter(symbol); };
  std::size_t varied = 0;
  for (const std::string_view& word : words) {
    // A first word that became a number could make the line such as `2 TODO`.
    const bool stays = (has_prose && &word == &*prose) || word.data() == text.data();
    if (!stays && word.size() < kSide && std::ranges::all_of(word, is_alphanumeric) &&
        ++varied <= 3)
      sample.stretches.push_back({line.span_of(word), Stretch::Kind::kWord});
  }
}

void let_margins_vary(const Line& line, const WrittenGrids& grids, char delimiter, Sample& sample) {
  const std::string_view text = line.plain();
  const auto is_one_word = [](const WrittenGrid& grid) { return grid.written_size() == kCells; };
  if (grids.size() > 2 || !std::ranges::all_of(grids, is_one_word) ||
      text.size() != line.span().size() || text.starts_with(':'))
    return;
  const std::size_t end = grids.back().cells.back().end - line.span().begin;
  const Words before = line.words_in(text.substr(0, end));
  if (before.size() > grids.size() + 4) return;
  for (const std::string_view word : before) {
    if (word.size() != kCells && !has_any({word.data(), text.data() + end}, "#/"))
      sample.stretches.push_back({line.span_of(word), Stretch::Kind::kMargin});
  }
  if (has_any(text.substr(end), "<[{(") || has(text, '"')) return;
  if (end + 1 >= text.size()) return;
  const std::string_view tail = text.substr(end + 1);
  sample.stretches.push_back({line.span_of(tail), Stretch::Kind::kTail, delimiter,
                              static_cast<std::size_t>(std::ranges::count(tail, delimiter))});
}

}  // namespace sudoku::input
