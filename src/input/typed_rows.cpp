#include "input/typed_rows.hpp"

#include <optional>
#include <utility>

#include "core/symbols.hpp"
#include "input/argument.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::input {
namespace {

/// Returns whether a line with too few or too many cell symbols may still be a good row, because it
/// has spaces for blanks, pencil marks or a row label.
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

/// Returns what a line has in place of nine cells, if it is plainly a row that was mistyped.
std::optional<std::string> fault_of_row(std::string_view line, bool is_first_row) {
  if (const std::size_t cells = count_plain_cells(line); cells > 0) {
    // Before the first row, a short number may be a count of the puzzles that follow.
    const std::size_t fewest = is_first_row && text::is_numeral(line) ? 6 : 1;
    if (cells < fewest || cells > kSide + kSide / 2 || has_other_reading(line, cells))
      return std::nullopt;
    return text::counted(cells, "cell") + ", expected 9";
  }
  if (!is_row_with_stray(line)) return std::nullopt;
  return text::say("'{}', which is not a digit or a blank",
                   *std::ranges::find_if_not(line, is_cell_symbol));
}

}  // namespace

TypedRows::Checked TypedRows::check(std::string_view lines, bool ends_input) {
  Checked checked;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, std::min(lines.find('\n'), lines.size() - 1) + 1);
    lines.remove_prefix(line.size());
    take(line, checked);
  }
  if (ends_input) release(checked);
  return checked;
}

void TypedRows::take(std::string_view line, Checked& checked) {
  if (has_stopped_checking_) return void(checked.text += line);
  const std::string_view content = text::trim(line, "\r\n");
  if (content.empty() && rows_ > 0) return take_empty(checked);
  follows_empty_line_ = false;

  const std::size_t cells = count_plain_cells(content);
  const bool is_nine_dashes = content == std::string(kSide, '-');
  const bool is_row = cells == kSide && !is_nine_dashes;
  const bool is_rule = !is_row && !text::has_any(content, "123456789") && text::has(content, "---");
  if (const auto fault = is_rule || is_row ? std::nullopt : fault_of_row(content, rows_ == 0)) {
    checked.complaints.push_back(text::say("row {} has {}; type it again", rows_ + 1, *fault));
    return;
  }
  held_ += line;
  rows_ += is_row ? 1 : 0;
  // The rows can no longer be counted after a line that may or may not be one. Nine dashes are such
  // a line, since they are either a rule or a row of blanks. Between grids, a title or a whole
  // puzzle on one line is plainly no row, so the checking goes on.
  const bool may_be_row = rows_ > 0 || (cells > 0 && cells < kCells);
  has_stopped_checking_ = is_nine_dashes || (!is_rule && !is_row && may_be_row);
  if (has_stopped_checking_ || rows_ % kSide == 0) release(checked);
}

/// An empty line after row 3 or 6 is a gap between bands. Elsewhere it is probably an accidental
/// Enter. The reader gets neither, because it would part a grid at a gap that the other band lacks.
void TypedRows::take_empty(Checked& checked) {
  if (std::exchange(follows_empty_line_, true)) {
    checked.complaints.push_back(
        text::say("dropped {}; start again with row 1", text::counted(rows_, "row")));
    *this = {};
  } else if (rows_ % 3 != 0) {
    checked.complaints.push_back(
        text::say("row {} is empty; type it, or press Enter again to drop this grid", rows_ + 1));
  }
}

void TypedRows::release(Checked& checked) {
  checked.text += std::exchange(held_, {});
  rows_ = 0;
}

}  // namespace sudoku::input
