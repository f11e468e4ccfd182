#pragma once

#include <optional>

#include "text/buffer.hpp"

namespace sudoku::output {

/// The answers and messages of one chunk of work. Pages are written side by side, so what depends
/// on the page before is left to a `PageJoiner`.
class Page {
 public:
  text::Buffer messages;

  /// A block is an answer of several lines. An empty line sets it off from its neighbours.
  text::Buffer& start_line() { return start(Kind::kLine); }
  text::Buffer& start_block() { return start(Kind::kBlock); }
  /// Writes part of a JSON document. Its first comma goes if it would follow an opening bracket,
  /// because the item between them was left out.
  text::Buffer& continue_document(std::string_view part);

  std::size_t size() const { return answers_.size(); }
  void clear() {
    answers_.clear();
    messages.clear();
  }

 private:
  friend class PageJoiner;
  enum class Kind : std::uint8_t { kLine, kBlock, kDocument };

  text::Buffer& start(Kind kind) {
    if (answers_.size() == 0) {
      first_ = kind;
    } else if (kind == Kind::kBlock || last_ == Kind::kBlock) {
      answers_ << '\n';
    }
    last_ = kind;
    return answers_;
  }

  text::Buffer answers_;
  Kind first_ = Kind::kLine;
  Kind last_ = Kind::kLine;
};

/// Joins pages as if they had been one.
class PageJoiner {
 public:
  /// What to write for the next page.
  struct Parts {
    std::string_view gap;
    std::string_view answers;
  };
  Parts join(const Page& page);

 private:
  std::optional<Page::Kind> last_;
  bool follows_opening_ = false;
};

}  // namespace sudoku::output
