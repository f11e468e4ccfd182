#pragma once

#include "text/read/header.hpp"

namespace sudoku::text {

/// Reads records that stand on one line: 81 cells in a word, in groups or with separators, alone
/// or among other fields.
class LineLayout {
 public:
  bool operator==(const LineLayout&) const = default;

  /// Takes the common lines off the front of `text`, which ends with a line end, and returns how
  /// many. A common line has a puzzle of digits and dots, perhaps a solution, and harmless words.
  /// It is a short cut, and gives the same records as `fields_of` and `add`.
  std::uint64_t take_common_lines(std::string_view& text, std::uint64_t first_number, Batch& batch);

  /// The fields that may be grids in `text`, which is part of `line`. None if it is no record.
  std::vector<Field> fields_of(const Line& line, std::string_view text) const;
  void add(const Line& line, std::vector<Field> fields, Batch& batch);

  /// Returns whether the line could be a header.
  bool take_header(const Line& line);
  void forget_header();

 private:
  enum class Shape : std::uint8_t { kPuzzleAlone, kWithSolution, kTwoColumns };
  static Shape shape_of(const Record& record, std::string_view text);

  const std::optional<Header>& current_header() const {
    return next_header_ ? next_header_ : header_;
  }
  /// The line's columns, if it belongs to the header's table.
  std::vector<std::string_view> table_row(const Line& line) const;
  std::vector<Field> named_fields(const Line& line,
                                  std::span<const std::string_view> columns) const;

  std::optional<Header> header_;
  /// A header that no record has followed yet.
  std::optional<Header> next_header_;
  /// The last header that went into a batch. Like files may follow one another under one header.
  std::string announced_;
  /// Of the last sound record.
  Shape last_ = Shape::kPuzzleAlone;
};

}  // namespace sudoku::text
