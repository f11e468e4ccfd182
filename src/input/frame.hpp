#pragma once

#include "input/window.hpp"

namespace sudoku::input {

/// Where a record is written, and in what kind of container.
struct Frame {
  Record::Container container = Record::Container::kText;
  /// The record's text. It is empty if the text cannot be written back.
  Span source{};
  Form form{};
  /// In a document, the offset and the line at which the previous item ends.
  Offset lead = 0;
  std::uint64_t lead_line = 0;
  /// Which of `ReadOptions::new_fields` the record has already, if any.
  std::optional<std::size_t> clash;

  static Frame of_line(Span line, char delimiter = '\t') {
    return {.source = line, .form = {.shape = Form::Shape::kLine, .delimiter = delimiter}};
  }
};

}  // namespace sudoku::input
