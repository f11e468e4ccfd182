#include "text/read/row.hpp"

#include <charconv>

#include "core/symbols.hpp"
#include "text/format.hpp"
#include "text/read/groups.hpp"
#include "text/read/row_kind.hpp"

namespace sudoku::text {
namespace {

/// Takes off what source code and forums put around the first and the last row.
std::string_view without_wrapping(std::string_view text) {
  for (const std::string_view opening : {"[code]", "[CODE]", "- ["}) {
    if (trim(text).starts_with(opening)) text = trim(text).substr(opening.size() - 1);
  }
  for (const std::string_view closing : {"[/code]", "[/CODE]", ", dtype", ", device", "\\hline"}) {
    text = text.substr(0, text.find(closing));
  }
  // board = np.array([[
  const std::string_view head = text.substr(0, text.find(','));
  const std::size_t assignment = head.find_last_of("=(");
  const std::size_t bracket = head.find_first_of("[{", std::min(assignment, head.size()));
  if (bracket != std::string_view::npos) return text.substr(bracket);
  // Row 4: or Puzzle:
  const std::size_t colon = text.find(':');
  const std::string_view label = trim(text.substr(0, colon));
  const bool is_row_label =
      label.size() <= 5 && (label.starts_with("Row") || label.starts_with("row"));
  const bool names_grid = (label == "Puzzle" || label == "Sudoku") && count_cells(text) == kSide;
  return colon != std::string_view::npos && (is_row_label || names_grid) ? text.substr(colon + 1)
                                                                         : text;
}

/// Whether the first word is `A` to `J`, or `r1` to `r9`.
bool is_label(std::string_view word) {
  const char first = static_cast<char>(word.empty() ? 0 : word[0] | 0x20);
  if (word.size() == 1) return first >= 'a' && first <= 'j';
  return word.size() == 2 && first == 'r' && is_digit(word[1]);
}

void add_cell(const Line& line, const char& symbol, Row& row) {
  if (!is_cell_symbol(symbol) && !row.fault) {
    row.fault = {line.location_of(&symbol),
                 say("{} is not a digit or a blank", line.quote(&symbol))};
  }
  row.cells.push_back({set_of(digit_of(symbol)), is_blank_symbol(symbol) ? symbol : '\0'});
}

/// 5., 5.0 or 5.000e+00
bool is_whole_float(std::string_view word) {
  if (word.ends_with("e+00")) word.remove_suffix(4);
  return word.size() > 1 && is_digit(word[0]) && word[1] == '.' &&
         word.find_first_not_of('0', 2) == std::string_view::npos;
}

/// Adds a word that stands for one cell, if it can: `5`, `5.0`, `None`, or a list of candidates.
void add_value(const Line& line, std::string_view word, bool may_be_list, Row& row) {
  if (is_whole_float(word)) {
    add_cell(line, word[0], row);
  } else if (word.empty() || is_null(word)) {
    row.cells.push_back({.blank = ','});
  } else if (may_be_list) {
    Row::Entry& list = row.cells.emplace_back();
    for (const char symbol : word) list.digits |= set_of(digit_of(symbol));
  } else {
    for (const char& symbol : word) add_cell(line, symbol, row);
  }
}

void add_values(const Line& line, Words values, Row& row) {
  row.has_label =
      values.size() > 2 && is_label(values[0]) && (values.size() > kSide || values.size() == 4);
  // As in a numbered list: `4. ..43..2.9`.
  row.has_label |= values.size() == 2 && values[0].size() == 2 && is_whole_float(values[0]) &&
                   values[1].size() >= kSide - 1;
  if (row.has_label) values = values.subspan(1);
  const bool are_lists =
      are_candidate_lists(values) && std::ranges::none_of(values, &std::string_view::empty);
  // With fewer words than cells, a word is several cells, unless there are too many for that.
  const bool is_cell_by_cell =
      values.size() >= kSide ||
      (are_lists && count_cells({values.front().data(), &values.back().back() + 1}) > kSide);
  for (const std::string_view value : values) {
    if (is_cell_by_cell || value.empty()) {
      add_value(line, value, are_lists, row);
    } else {
      for (const char& symbol : value) add_cell(line, symbol, row);
    }
  }
  const bool has_large_numbers = values.size() > kSide + 2;
  row.width = has_large_numbers ? values.size() : row.cells.size();
}

/// The columns of a spreadsheet or of a table with a bar between all cells, if the text is one.
std::vector<std::string_view> sheet_columns(std::string_view text) {
  if (text.find_first_of("[]{}()") != text.npos) return {};
  for (const char delimiter : {',', ';', '\t', '|', '&'}) {
    if (std::ranges::count(text, delimiter) + 2 < std::ptrdiff_t{kSide}) continue;
    std::vector<std::string_view> columns =
        columns_of(delimiter == '|' ? trim(text) : text, delimiter);
    if (delimiter == '|') {
      // Only a gap with a width is a cell: not the outside of the frame, nor that of a double bar.
      const std::string_view framed = trim(text);
      std::erase_if(columns, [&](std::string_view column) {
        const char* at = column.data();
        return column.empty() && (at == framed.data() || at[-1] == '|');
      });
    }
    return columns;
  }
  return {};
}

/// Reads three boxes between bars, in which a space is a blank. The cells are found by position.
bool add_spaced_boxes(const Line& line, std::string_view text, Row& row) {
  text = trim(text);
  if (std::ranges::count(text, '|') != 4 || !text.starts_with('|') || !text.ends_with('|')) {
    return false;
  }
  const std::size_t marks =
      text.size() - 4 - static_cast<std::size_t>(std::ranges::count(text, ' '));
  if (marks >= kSide || std::ranges::any_of(text, is_blank_symbol) || has(text, '=')) return false;

  const std::size_t width = (text.size() - 4) / 3;
  const std::size_t step = (width + 3) / 4;  // 1, 2, 2, 3 for widths of 3, 5, 7, 9
  const bool has_even_boxes = text.size() == 3 * width + 4 && width % 2 == 1 && width >= 3 &&
                              width <= kSide && text[width + 1] == '|' &&
                              text[2 * width + 2] == '|';
  std::size_t found = 0;
  for (std::size_t column = 0; column < kSide && has_even_boxes; ++column) {
    const char& symbol = text[column / 3 * (width + 1) + 1 + width / 2 - step + column % 3 * step];
    if (symbol == ' ') {
      row.cells.push_back({.blank = ' '});
    } else {
      add_cell(line, symbol, row);
      ++found;
    }
  }
  if (!has_even_boxes || found != marks) {
    row.fault = {{line.number()}, "the row's cells are out of line"};
  }
  row.cells.resize(row.width = kSide, {.blank = ' '});
  return true;
}

}  // namespace

bool is_broken_line(const Row& row) {
  const bool is_padded_sheet =
      row.cells.size() < kCells / 2 && std::ranges::count(row.cells, ',', &Row::Entry::blank) > 0;
  return row.width > 2 * kSide && row.width != 25 && !is_padded_sheet;
}

char Row::blank() const {
  const auto first = std::ranges::find_if(cells, [](Entry cell) { return cell.blank != 0; });
  return first == cells.end() ? '\0' : first->blank;
}

Row read_row(const Line& line, std::string_view text) {
  Row row;
  row.line = line.number();
  row.cells.reserve(kSide + 1);
  row.is_indented = !text.empty() && is_separator(text[0]);
  if (text.size() == kSide &&
      std::ranges::all_of(text, [](char c) { return is_digit(c) || c == '.'; }) && !is_date(text)) {
    // The commonest row by far, and all that follows would only confirm it.
    row.kind = Row::Kind::kCells;
    row.width = kSide;
    for (const char& symbol : text) add_cell(line, symbol, row);
    return row;
  }
  text = without_wrapping(text);
  const std::vector<std::string_view> words = words_of(text);
  const std::vector<std::string_view> columns = sheet_columns(text);
  if (!columns.empty()) {
    add_values(line, columns, row);
  } else if (!add_spaced_boxes(line, text, row)) {
    add_values(line, words, row);
  }
  row.is_spread = words.size() >= kSide;
  row.kind = kind_of_row(text, columns, words, row);
  const std::string_view bare = trim(text, " \t[]()");
  if (is_numeral(bare)) std::from_chars(bare.data(), bare.data() + bare.size(), row.number);
  return row;
}

}  // namespace sudoku::text
