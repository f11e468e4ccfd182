#include "text/read/row_kind.hpp"

#include "text/read/field.hpp"

namespace sudoku::text {
namespace {

/// Whether a word is prose rather than cells, even damaged ones or those of a larger puzzle.
bool is_prose(std::string_view word) {
  const std::size_t cells = count_cells(word);
  const bool is_large_row = word.size() >= 4 && word.size() % 4 == 0 && cells > 0 &&
                            std::ranges::all_of(word, [](char symbol) {
                              return is_cell_symbol(symbol) || (symbol >= 'A' && symbol <= 'G');
                            });
  const bool starts_as_word = word.size() > 2 && count_cells(word.substr(0, 3)) == 0;
  return word.size() >= cells + 2 && (starts_as_word || 2 * cells <= word.size()) &&
         !is_large_row && !is_null(word) && (word.size() != kSide || !has_one_strange_symbol(word));
}

/// A line without digits, whose only cells could as well be a drawing.
bool is_drawing(std::string_view text) {
  const bool has_strokes = text.find_first_of("-=+_*~") != text.npos;
  const auto is_stroke = [&](char symbol) {
    return is_separator(symbol) || has("-+_*~", symbol) || (symbol == '.' && has_strokes);
  };
  return std::ranges::all_of(text, is_stroke);
}

Row::Kind kind_of_drawing(std::string_view text, const Row& row) {
  if (std::ranges::count(text, '|') > 7 && (has(text, "--") || has(text, ":-"))) {
    return Row::Kind::kTableRule;
  }
  const char blank = row.blank();
  const bool is_uniform =
      std::ranges::all_of(row.cells, [&](auto cell) { return cell.blank == blank; });
  // With a cell too few or too many, it may still be a row, and a damaged one.
  const bool is_row_wide =
      row.cells.size() + 1 >= kSide && (row.cells.size() <= kSide + 1 || blank == ',');
  if (blank == ' ') return Row::Kind::kCells;
  if (is_row_wide && is_uniform && !row.fault && !has(text, '=')) return Row::Kind::kFiller;
  return trim(text, " \t\v\f,;").empty() ? Row::Kind::kEmpty : Row::Kind::kRule;
}

Row::Kind kind_of_words(std::string_view text, Words words, const Row& row) {
  if (std::ranges::any_of(words, is_piece_of_puzzle)) return Row::Kind::kCells;
  const std::size_t cells = count_cells(text);
  if (2 * cells > kCells && 2 * cells > text.size() / 2) return Row::Kind::kCells;
  if (std::ranges::any_of(words, is_prose) || is_date(trim(text))) return Row::Kind::kTitle;
  // Column labels such as `A B C`, or a stray letter.
  const auto strangers = static_cast<std::size_t>(std::ranges::count_if(
      row.cells, [](auto cell) { return cell.digits == 0 && cell.blank == 0; }));
  const bool has_strange_blanks = words.size() == 1 && words[0].size() == kSide;
  if (row.fault && !has_strange_blanks &&
      (2 * strangers > row.cells.size() || row.cells.size() < 5)) {
    return Row::Kind::kTitle;
  }
  return Row::Kind::kCells;
}

/// A title in a sheet is text in the first columns. Text among cells is a damaged cell.
Row::Kind kind_of_sheet_row(std::string_view text, Words columns, Words words, const Row& row) {
  const auto cells = std::ranges::count_if(columns, [](std::string_view column) {
    return column.size() == 1 && is_cell_symbol(column[0]);
  });
  const auto empty = std::ranges::count_if(columns, &std::string_view::empty);
  if (!row.fault && row.cells.size() == columns.size()) return Row::Kind::kCells;
  if (cells + empty + 1 == std::ssize(columns) && (cells > 0 || columns[0].empty())) {
    return Row::Kind::kCells;
  }
  if (cells == 0 && empty > 0 && !std::ranges::any_of(words, is_piece_of_puzzle)) {
    return Row::Kind::kTitle;
  }
  return kind_of_words(text, words, row);
}

/// Too short for a row, as in `12`, `007` or `3.`.
bool is_number(std::string_view text) {
  text = trim(text, " \t[]()");
  if (text.ends_with('.') || text.ends_with(':')) text.remove_suffix(1);
  return is_numeral(text) && text.size() < kSide - 1 && (text[0] != '0' || text.size() < 4);
}

}  // namespace

Row::Kind kind_of_row(std::string_view text, Words columns, Words words, const Row& row) {
  if (is_number(text)) return Row::Kind::kNumber;
  if (is_drawing(text)) return kind_of_drawing(text, row);
  return columns.size() >= kSide ? kind_of_sheet_row(text, columns, words, row)
                                 : kind_of_words(text, words, row);
}

bool is_date(std::string_view text) {
  const std::size_t mark = text.find_first_of("-./");
  if (mark == std::string_view::npos || !has(text, "20")) return false;
  const std::vector<std::string_view> parts = columns_of(text, text[mark]);
  if (parts.size() != 3 || !std::ranges::all_of(parts, is_numeral) || parts[1].size() > 2) {
    return false;
  }
  const auto is_year = [](std::string_view part) {
    return part.size() == 4 && part.starts_with("20");
  };
  return (is_year(parts[0]) && parts[2].size() <= 2) || (is_year(parts[2]) && parts[0].size() <= 2);
}

}  // namespace sudoku::text
