#include "input/typed_rows.hpp"

#include <utility>

#include "core/symbols.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::input {
namespace {

/// Returns the number of cells in a line that has only cells and what may stand between them, and 0
/// for any other line.
std::size_t count_plain_cells(std::string_view line) {
  const auto is_plain = [](char symbol) {
    return is_cell_symbol(symbol) || text::has(" \t|", symbol);
  };
  if (!std::ranges::all_of(line, is_plain)) return 0;
  return static_cast<std::size_t>(std::ranges::count_if(line, is_cell_symbol));
}

/// Returns whether the reader may take a line for a row although it has not nine cell symbols.
bool has_other_reading(std::string_view line, std::size_t cells) {
  const bool has_spaces_for_blanks =
      cells < kSide &&
      (text::has(line, "  ") || text::has(line, '\t') ||
       (line.size() == kSide && text::has(line, ' ') && !text::has_any(line, ".0")));
  std::vector<std::string_view> words = text::split(line, ' ');
  std::erase_if(words, [](std::string_view word) { return word.empty() || word == "|"; });
  const bool is_pencil_marks = words.size() == kSide;
  const bool has_label = cells == kSide + 1 && words.size() > 1 && words[0].size() == 1 &&
                         (words.size() < cells || text::has(line, '|'));
  return has_spaces_for_blanks || is_pencil_marks || has_label;
}

}  // namespace

bool looks_like_row(std::string_view argument) {
  constexpr std::size_t kMostMiscounted = 2;
  const std::size_t cells = count_plain_cells(argument);
  return cells >= kSide - kMostMiscounted && cells <= kSide + kMostMiscounted;
}

TypedRows::Screened TypedRows::screen(std::string_view lines) {
  Screened screened;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, std::min(lines.find('\n'), lines.size() - 1) + 1);
    lines.remove_prefix(line.size());
    std::string complaint = complaint_about(text::trim(line, "\r\n"));
    if (complaint.empty()) {
      screened.text += line;
    } else {
      screened.complaints.push_back(std::move(complaint));
    }
  }
  return screened;
}

std::string TypedRows::complaint_about(std::string_view line) {
  const bool is_empty_or_rule = line.find_first_not_of(" \t|-+=") == line.npos;
  const std::size_t cells = count_plain_cells(line);
  // A gap may stand between two bands. Anywhere else, the first empty line is taken for a slip.
  const bool may_be_slip = line.empty() && rows_ % 3 != 0;
  if (!std::exchange(follows_slip_, may_be_slip) && may_be_slip)
    return text::say("row {} is empty; type it, or press Enter again to drop this grid", rows_ + 1);
  if (is_empty_or_rule && line != std::string(kSide, '-')) {
    if (rows_ % 3 != 0) rows_ = 0;
    return {};
  }
  if (cells == kSide) {
    rows_ = (rows_ + 1) % kSide;
    return {};
  }
  // Before the first row, a short number may be a count of the puzzles that follow.
  const std::size_t fewest = rows_ == 0 && text::is_numeral(line) ? 6 : 1;
  if (cells < fewest || cells > kSide + kSide / 2 || has_other_reading(line, cells)) {
    rows_ = 0;
    return {};
  }
  return text::say("row {} has {}, expected 9; type it again", rows_ + 1,
                   text::counted(cells, "cell"));
}

}  // namespace sudoku::input
