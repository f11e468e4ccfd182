#pragma once

#include "input/window.hpp"

namespace sudoku::input {

/// Where a record is written, and what framed it.
struct Frame {
  Record::Container container = Record::Container::kText;
  /// Empty if its text cannot be used.
  Span source{};
  Form form{};
  /// In a document: where the item before it ends, and on which line.
  Offset lead = 0;
  std::uint64_t lead_line = 0;
  /// Which of the new fields it has already.
  std::optional<std::size_t> clash;

  static Frame of_line(Span line, char delimiter = '\t') {
    return {.source = line, .form = {.shape = Form::Shape::kLine, .delimiter = delimiter}};
  }
};

}  // namespace sudoku::input
