#pragma once

#include <utility>

#include "input/window.hpp"
#include "text/words.hpp"

namespace sudoku::input {

/// Puts text that comes in pieces together into whole lines, for `--lines`. A line that is too long
/// is cut off just past the limit for a token.
class LineSplitter {
 public:
  /// Calls `take` with each line and its line end.
  template <class Take>
  void split(std::string_view text, const Take& take) {
    while (!text.empty()) {
      if (std::exchange(follows_return_, false) && text[0] == '\n') text.remove_prefix(1);
      const std::size_t size = text::first_line(text).size();
      line_ += text.substr(0, std::min(size, kLongestToken + 1 - line_.size()));
      if (size == text.size()) return;
      follows_return_ = text[size] == '\r';
      take(line_ += follows_return_ ? "\r\n" : "\n");
      line_.clear();
      text.remove_prefix(size + 1);
    }
  }

  template <class Take>
  void finish(const Take& take) {
    if (!line_.empty()) take(line_ += '\n');
  }

 private:
  std::string line_;
  bool follows_return_ = false;
};

}  // namespace sudoku::input
