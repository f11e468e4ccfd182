#include "input/window.hpp"

#include "text/words.hpp"

namespace sudoku::input {

void Window::append(std::string_view text) { text_ = text_.empty() ? text : kept_ += text; }

void Window::keep_from(Offset first) {
  first = std::max(first, begin_);
  const bool is_borrowed = text_.data() != kept_.data();
  // The text is moved only when half of it can go, which keeps the time linear.
  if (!is_borrowed && first - begin_ < end() - first) return;
  locate(first);
  first_ = latest_;
  text_ = is_borrowed ? kept_.assign(from(first)) : kept_.erase(0, first - begin_);
  begin_ = first;
}

std::optional<std::string_view> Window::line_from(Offset first) const {
  const std::string_view rest = from(first).substr(0, kLongestLine + 1);
  if (first < unbroken_.begin || first > unbroken_.end) unbroken_ = {first, first};
  const std::string_view unseen =
      rest.substr(std::min<std::size_t>(unbroken_.end - first, rest.size()));
  const std::string_view line(rest.begin(), std::ranges::find_if(unseen, text::is_line_end));
  unbroken_.end = std::max(unbroken_.end, first + line.size());
  if (line.size() == rest.size() && line.size() <= kLongestLine && !is_final) return std::nullopt;
  return line;
}

void Window::end_line(Offset end) {
  at = std::min(end + (from(end).starts_with("\r\n") ? 2 : 1), this->end());
}

void Window::skip_late_line_feed() {
  if (from(at).starts_with('\n') && before(at) == '\r') ++at;
}

/// Columns are counted from a line's start, so across a line end this goes back to that start.
void Window::count_back_to(Offset offset) {
  Place place = latest_;
  bool is_on_line = true;
  for (; place.offset > begin_; --place.offset) {
    const char byte = before(place.offset);
    const bool is_line_end = text::is_line_end(byte);
    if (place.offset <= offset && (is_on_line || is_line_end)) break;
    is_on_line &= !is_line_end;
    if (is_line_end && (byte != '\n' || before(place.offset - 1) != '\r')) --place.where.line;
    if ((byte & 0xc0) != 0x80) --place.where.column;
  }
  if (!is_on_line) place.where.column = 1;
  place.previous = before(place.offset);
  latest_ = place.offset == begin_ ? first_ : place;
}

Location Window::locate(Offset offset) {
  if (offset < latest_.offset) count_back_to(offset);
  auto [start, where, previous] = latest_;
  for (const char byte : (*this)[{start, offset}]) {
    if (text::is_line_end(byte)) {
      where = {where.line + (byte == '\n' && previous == '\r' ? 0 : 1), 1};
    } else if ((byte & 0xc0) != 0x80) {
      ++where.column;
    }
    previous = byte;
  }
  latest_ = {offset, where, previous};
  return where;
}

void Window::pass(std::size_t size, std::uint64_t lines) {
  if (size == 0) return;
  const Location start = locate(at);
  const std::string_view passed = from(at).substr(0, size);
  // What follows the last line end is left for `locate` to count.
  const std::size_t counted = lines == 0 ? size : passed.find_last_of("\r\n") + 1;
  const auto column = static_cast<std::uint32_t>(lines == 0 ? start.column + size : 1);
  latest_ = {at + counted, {start.line + lines, column}, passed[counted - 1]};
  at += size;
}

}  // namespace sudoku::input
