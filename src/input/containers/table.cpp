#include "input/containers/table.hpp"

#include "text/words.hpp"

namespace sudoku::input {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::size_t skip_spaces(std::string_view text, std::size_t at, char delimiter) {
  return delimiter == ' ' ? at : std::min(text.find_first_not_of(' ', at), text.size());
}

bool ends_column(std::string_view text, std::size_t at, char delimiter) {
  return at == text.size() || text[at] == delimiter || text::is_line_end(text[at]);
}

/// Finds the quote that closes the one at `opening`. If there is none, either `state` says why, or
/// the column is to be read as if it had no quotes.
std::size_t find_closing_quote(std::string_view text, std::size_t opening, char delimiter,
                               TableRow::State& state) {
  bool has_stray_quote = false;
  bool has_line_end = false;
  for (std::size_t at = opening + 1; at < text.size(); ++at) {
    has_line_end |= text::is_line_end(text[at]);
    if (has_line_end && has_stray_quote) return kNowhere;
    if (text[at] != '"') continue;
    if (text.substr(at).starts_with("\"\"")) {
      ++at;
    } else if (ends_column(text, skip_spaces(text, at + 1, delimiter), delimiter)) {
      return at;
    } else if (has_line_end) {
      state = TableRow::State::kUnclosed;
      return kNowhere;
    } else {
      has_stray_quote = true;
    }
  }
  if (!has_stray_quote) state = TableRow::State::kOpen;
  return kNowhere;
}

}  // namespace

TableRow split_row(std::string_view text, char delimiter) {
  TableRow row;
  for (std::size_t start = 0;; start = row.size + 1) {
    const std::size_t first = skip_spaces(text, start, delimiter);
    const std::size_t closing = text.substr(first).starts_with('"')
                                    ? find_closing_quote(text, first, delimiter, row.state)
                                    : kNowhere;
    row.size = closing == kNowhere ? start : closing;
    while (!ends_column(text, row.size, delimiter)) ++row.size;
    row.columns.push_back(closing == kNowhere
                              ? Column{text.substr(start, row.size - start)}
                              : Column{text.substr(first + 1, closing - first - 1), true});
    if (row.state != TableRow::State::kComplete || row.size == text.size() ||
        text[row.size] != delimiter)
      return row;
  }
}

}  // namespace sudoku::input
