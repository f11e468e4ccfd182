#include "input/grids/row.hpp"

#include "input/grids/words.hpp"

namespace sudoku::input {
namespace {

/// Takes the bullet or the number of a list's item off a label, as in `- Row 4` or `4. Row 4`.
std::string_view without_list_marker(std::string_view label) {
  const std::string_view marker = label.substr(0, label.find(' '));
  const bool is_number = marker.size() == 2 && is_digit(marker[0]) && has(".)", marker[1]);
  // In a line's plain form, a round bullet is a dot.
  return is_number || is_among(marker, "- * + .") ? trim(label.substr(marker.size())) : label;
}

/// Takes off what source code and sentences put around the first and the last row.
std::string_view without_wrapping(const Line& line, std::string_view text) {
  for (const std::string_view closing : {", dtype", ", device", "\\hline"}) {
    text = text.substr(0, text.find(closing));
  }
  const auto words_from = [&](std::size_t at) { return line.words_in(text.substr(at)).size(); };
  // An assignment or a call ends at the first bracket, as in `board = np.array([[`.
  const std::string_view head = text.substr(0, text.find(','));
  const std::size_t assignment = head.find_last_of("=(");
  const std::size_t bracket = head.find_first_of("[{", assignment == head.npos ? 0 : assignment);
  if (bracket != head.npos && (assignment != head.npos || words_from(bracket) == kSide)) {
    return text.substr(bracket);
  }
  // A label ends at a colon: `Row 4:`, `Puzzle:`, or any words before nine separate cells.
  const std::size_t colon = text.rfind(':');
  if (colon == text.npos) return text;
  std::string_view label = without_list_marker(trim(text.substr(0, colon)));
  std::string_view rest = text.substr(colon + 1);
  // A label in Markdown's bold type ends before or after its colon, as in `**Row 4:**`.
  if (label.starts_with("**")) {
    if (!label.ends_with("**") && rest.starts_with("**")) rest.remove_prefix(2);
    label = trim(label, "*");
  }
  const bool is_row_label = label.size() <= 5 && is_among(label.substr(0, 3), "Row row");
  const bool names_grid = is_among(label, "Puzzle Sudoku") || line.words_in(rest).size() == kSide;
  return is_row_label || (names_grid && count_cells(rest) == kSide) ? rest : text;
}

/// Whether the first value is a row's label: `A` to `J`, `r1` to `r9`, or a list's `4.` or bullet.
bool starts_with_label(Words values) {
  if (values.size() < 2) return false;
  const std::string_view word = values[0].size() > 4 ? trim(values[0], " *") : values[0];  // **R1**
  if (word.empty() || word.size() > 2) return false;
  if (word == "-" && values.size() == kSide + 1) return std::ranges::count(values, "-") == 1;
  if (values.size() == 2) {
    return word.size() == 2 ? is_digit(word[0]) && word[1] == '.' && values[1].size() >= kSide - 1
                            : has("-*", word[0]) && values[1].size() == kSide;
  }
  const char first = static_cast<char>(word[0] | 0x20);
  return (values.size() > kSide || values.size() == 4) &&
         (word.size() == 1 ? first >= 'a' && first <= 'j' : first == 'r' && is_digit(word[1]));
}

/// Whether the words are the labels of nine columns, such as `c1` to `c9`.
bool are_column_labels(Words words) {
  return words.size() == kSide && std::ranges::all_of(words, [](std::string_view word) {
           return word.size() == 2 && has("cC", word[0]) && is_digit(word[1]);
         });
}

void add_values(const Line& line, Words values, Row& row) {
  row.has_label = starts_with_label(values);
  if (row.has_label) values = values.subspan(1);
  const bool are_lists = are_candidate_lists(values) &&
                         (values.size() >= kSide || count_cells(joined(values)) > kSide);
  // With fewer words than cells, a word is several cells.
  const bool is_cell_by_cell = values.size() >= kSide ||
                               (values.size() == kSide - 1 && std::ranges::count(values, "-1") > 0);
  for (const std::string_view value : values) {
    const std::optional<char> symbol = symbol_for(value);
    if (are_lists) {
      row.add('\0', line.span_of(value));
      for (const char digit : without_flags(value))
        row.marks.back().digits |= set_of(digit_of(digit));
    } else if (symbol && (is_cell_by_cell || value.empty())) {
      row.add(*symbol, line.span_of(value));
    } else if (is_cell_by_cell && std::ranges::any_of(value, is_separator)) {
      row.add_value(value, line.span_of(value), line.location_of(value.data()));
    } else {
      row.add_symbols(line, value);
    }
  }
  row.width = values.size() > kSide + 2 ? values.size() : row.count;
}

/// The columns of a spreadsheet or of a table with a bar between all cells, if the text is one.
std::vector<std::string_view> sheet_columns(std::string_view text) {
  if (has_any(text, "[]{}()")) return {};
  for (const char delimiter : {',', ';', '\t', '|', '&'}) {
    const auto count = static_cast<std::size_t>(std::ranges::count(text, delimiter));
    const bool is_small_sheet = has(",;", delimiter) && count >= 3 && text.size() <= 2 * count + 1;
    if (count + 2 < kSide && !is_small_sheet) continue;
    if (delimiter != '|') return text::split(text, delimiter);
    // Only a gap with a width is a cell: not the outside of the frame, nor that of a double bar.
    const std::string_view framed = trim(text);
    std::vector<std::string_view> columns = text::split(framed, delimiter);
    std::erase_if(columns, [&](std::string_view column) {
      return column.empty() && (column.data() == framed.data() || *std::prev(column.data()) == '|');
    });
    return columns;
  }
  return {};
}

/// Reads three boxes between bars, in which a space is a blank. The cells are found by position.
bool add_spaced_boxes(const Line& line, std::string_view text, Row& row) {
  text = trim(text);
  if (!text.starts_with('|') || !text.ends_with('|') || std::ranges::count(text, '|') != 4) {
    return false;
  }
  const auto givens = std::ssize(text) - 4 - std::ranges::count(text, ' ');
  if (givens >= 9 || std::ranges::any_of(text, is_blank_symbol) || has(text, '=')) return false;

  const std::size_t width = (text.size() - 4) / 3;
  const std::size_t step = (width + 3) / 4;  // 1, 2, 2, 3 for widths of 3, 5, 7, 9
  const bool has_even_boxes = text.size() == 3 * width + 4 && width % 2 == 1 && width >= 3 &&
                              width <= kSide && text[width + 1] == '|' &&
                              text[2 * width + 2] == '|';
  for (std::size_t column = 0; column < kSide && has_even_boxes; ++column) {
    const std::string_view cell =
        text.substr(column / 3 * (width + 1) + 1 + width / 2 - step + column % 3 * step, 1);
    row.add_value(cell, line.span_of(cell), line.location_of(cell.data()));
  }
  if (!has_even_boxes || 9 - std::ranges::count(row.marks, ' ', &Mark::blank) != givens) {
    row.fault = {{line.number()}, "the row's cells are out of line"};
  }
  row.marks.resize(row.width = row.count = kSide, {.blank = ' '});
  return true;
}

/// Whether the text is a number that is too short for a row, such as `12`, `007` or `3.`.
bool is_number(std::string_view text) {
  text = trim(text, " \t[]()");
  if (text.ends_with('.') || text.ends_with(':')) text.remove_suffix(1);
  return is_numeral(text) && text.size() < kSide - 1 && (text[0] != '0' || text.size() < 4);
}

/// Whether the text is a date, such as 2026-12-25 or 5.1.2026. A row cannot be taken for one,
/// because no row has both a 0 and another kind of blank.
bool is_date(std::string_view text) {
  const std::size_t mark = text.find_first_of("-./");
  if (mark == text.npos || !has(text, "20")) return false;
  const std::vector<std::string_view> parts = text::split(text, text[mark]);
  const auto has_year_at = [&](std::size_t end) {
    return parts[end].size() == 4 && parts[end].starts_with("20") && parts[2 - end].size() <= 2;
  };
  return parts.size() == 3 && std::ranges::all_of(parts, is_numeral) && parts[1].size() <= 2 &&
         (has_year_at(0) || has_year_at(2));
}

/// Judges a line without digits, whose blanks could as well be the strokes of a drawing.
std::optional<Row::Kind> kind_of_drawing(std::string_view text, const Row& row) {
  const bool has_strokes = has_any(text, "-=+_*~");
  const auto is_stroke = [&](char symbol) {
    return is_separator(symbol) || has("-+_*~", symbol) || (symbol == '.' && has_strokes);
  };
  if (!std::ranges::all_of(text, is_stroke)) return std::nullopt;
  if (std::ranges::count(text, '|') > 7 && (has(text, "--") || has(text, ":-"))) {
    return Row::Kind::kTableRule;
  }
  const char blank = row.blank();
  if (blank == ' ') return Row::Kind::kCells;
  const bool is_uniform =
      std::ranges::count(row.marks, blank, &Mark::blank) == std::ssize(row.marks);
  // With a cell too few or too many, it may still be a row, and a damaged one.
  const bool is_row_wide = row.count + 1 >= kSide && (row.count <= kSide + 1 || blank == ',');
  if (is_row_wide && is_uniform && !row.fault && !has(text, '=')) return Row::Kind::kFiller;
  return trim(text, " \t\v\f,;").empty() ? Row::Kind::kEmpty : Row::Kind::kRule;
}

Row::Kind kind_of_row(std::string_view text, Words columns, Words words, const Row& row) {
  if (columns.size() < kSide && is_number(text)) return Row::Kind::kNumber;
  if (const std::optional<Row::Kind> kind = kind_of_drawing(text, row)) return *kind;
  const std::size_t cells = count_cells(text);
  if (std::ranges::any_of(words, is_piece_of_puzzle) ||
      (2 * cells > kCells && 4 * cells > text.size())) {
    return Row::Kind::kCells;
  }
  if (are_column_labels(words)) return Row::Kind::kTitle;
  if (columns.size() >= kSide) {
    // A title in a sheet is text in the first columns. Text among cells is a damaged cell.
    const auto others = std::ranges::count_if(columns, [](auto each) { return !symbol_for(each); });
    const auto empty = std::ranges::count(columns, "");
    const bool has_cell = others + empty < std::ssize(columns);
    if (others == 0 || (others == 1 && (has_cell || columns[0].empty() || row.has_label)))
      return Row::Kind::kCells;
    if (!has_cell && empty > 0) return Row::Kind::kTitle;
  }
  if (std::ranges::any_of(words, is_prose) || is_date(trim(text))) return Row::Kind::kTitle;
  // The line may be a short setting in source code, such as `d: -31250`.
  if (row.count < kSide - 1 && !words.empty() && is_letter(words[0][0]) && has_any(text, ":="))
    return Row::Kind::kTitle;
  // A line of mostly letters is a row of column labels such as `A B C`, or a stray word.
  const bool has_strange_blanks = words.size() == 1 && words[0].size() == kSide;
  const bool is_lettering = 2 * row.strangers > row.count || (row.fault && row.count < 5);
  return is_lettering && !has_strange_blanks ? Row::Kind::kTitle : Row::Kind::kCells;
}

}  // namespace

char Row::blank() const {
  const auto first = std::ranges::find_if(marks, [](const Mark& mark) { return mark.blank != 0; });
  return first == marks.end() ? '\0' : first->blank;
}

bool Row::is_of_larger_puzzle() const {
  return width == 16 || width == 25 || (width == 12 && blank() != ',');  // not a padded sheet
}

Row read_row(const Line& line, std::string_view text) {
  Row row;
  row.line = line.number();
  row.text = line.span();
  row.marks.reserve(kSide + 1);
  row.is_indented = !text.empty() && is_separator(text[0]);
  text = without_wrapping(line, text);
  const Words words = line.words_in(text);
  const std::vector<std::string_view> columns = sheet_columns(text);
  if (!columns.empty() || !add_spaced_boxes(line, text, row)) {
    add_values(line, columns.empty() ? words : columns, row);
  }
  row.is_spread = words.size() >= kSide;
  row.kind = kind_of_row(text, columns, words, row);
  return row;
}

}  // namespace sudoku::input
