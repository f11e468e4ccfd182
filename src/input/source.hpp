// A record as it was written, for the commands that write it back.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/candidates.hpp"

namespace sudoku::input {

enum class LineEnd : std::uint8_t { kLf, kCrLf, kCr };

constexpr std::string_view text_of(LineEnd end) {
  constexpr std::array<std::string_view, 3> kTexts{"\n", "\r\n", "\r"};
  return kTexts[static_cast<std::size_t>(end)];
}

/// A column that has the name of a field that the command writes, and is to be overwritten.
struct ReplacedColumn {
  std::size_t column;
  /// The position in `ReadOptions::new_fields`.
  std::size_t field;

  auto operator<=>(const ReplacedColumn&) const = default;
};
/// The columns are in order.
using ReplacedColumns = std::vector<ReplacedColumn>;

/// What a writer must know to add fields to a record.
struct Form {
  enum class Shape : std::uint8_t {
    /// The record's text is not kept, as in XML.
    kLost,
    /// The record's text is part of the document around it, and cannot be changed by itself.
    kEmbedded,
    /// A plain line, or a table's row.
    kLine,
    /// A grid on several lines.
    kRows,
    /// In JSON: an object, an array such as [id, puzzle], and a bare grid.
    kObject,
    kTuple,
    kValue,
  };
  Shape shape = Shape::kLost;
  char delimiter = '\t';
  LineEnd line_end = LineEnd::kLf;
  /// Whether the record is inside a JSON document, where a comma parts it from the next.
  bool is_in_document = false;
  /// Whether its table puts every column in quotes.
  bool quotes_all = false;
  /// Whether the line is a header. With `--lines`, a header is a record too.
  bool is_header = false;
  /// The header's number of columns, if the row may have more or fewer.
  std::uint16_t columns = 0;
  /// This is null unless some of the row's columns are to be overwritten.
  const ReplacedColumns* replaced = nullptr;
};

/// Where the cells of one grid are in a record's text.
struct Spelling {
  struct Place {
    std::uint32_t begin;
    std::uint32_t end;
  };
  enum class Part : std::uint8_t { kPuzzle, kMaskOfGivens, kMaskOfBlanks, kOther };
  /// There are 81 places, or 729 for pencil marks, or none if the cells cannot be replaced.
  std::vector<Place> places;
  CandidateGrid cells{};
  Part part = Part::kOther;
  /// Such a grid must be put in quotes if it gets a blank.
  bool is_json_number = false;
};

/// The text of each field that was asked for by name, if the record has it.
using Values = std::vector<std::optional<std::string>>;

struct Source {
  Form form;
  /// The text before the record that comes and goes with it. In a document that is a comma, spaces
  /// and perhaps a key. For a header it is Excel's `sep=` line.
  std::string_view lead;
  /// The text has no final line end.
  std::string_view text;
};

}  // namespace sudoku::input
