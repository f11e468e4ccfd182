#include "input/typed_rows.hpp"

#include "input/grids/recogniser.hpp"

namespace sudoku::input {
namespace {

/// Returns what a line has in place of nine cells, if it is plainly a row that was mistyped.
std::optional<std::string> fault_of(const Row& row, std::string_view line, bool is_first_row) {
  // Before the first row, a short number may be a count of the puzzles that follow.
  const std::size_t fewest = is_first_row && row.kind == Row::Kind::kNumber ? 6 : 1;
  const bool is_bare = !has_any(line, "|,;\t[{") &&
                       (row.kind == Row::Kind::kCells || row.kind == Row::Kind::kNumber);
  if (!is_bare || row.width < fewest || row.width > kSide + kSide / 2 || row.strangers > 1)
    return std::nullopt;
  if (row.fault) return ": " + row.fault->reason;
  if (row.width == kSide) return std::nullopt;
  return " has " + text::counted(row.width, "cell") + ", expected 9";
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

  const Line plain({content, {}});
  const Row row = read_row(plain, is_comment(content) ? "" : plain.plain());
  if (const std::optional<std::string> fault = fault_of(row, content, rows_ == 0))
    return checked.complaints.push_back(say("row {}{}; type it again", rows_ + 1, *fault));
  const bool is_row = row.kind == Row::Kind::kCells && row.width == kSide;
  held_ += line;
  rows_ += is_row ? 1 : 0;
  // The rows can no longer be counted after a line that may or may not be one, such as nine dashes.
  // Between grids, a title or a whole puzzle on one line is plainly no row, so the checking goes
  // on.
  const bool may_be_row =
      row.kind == Row::Kind::kFiller || (row.kind == Row::Kind::kCells && row.width < kCells);
  has_stopped_checking_ = !is_row && row.kind != Row::Kind::kRule && (rows_ > 0 || may_be_row);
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
