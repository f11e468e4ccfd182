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

/// What a writer must know to add fields to a record.
struct Form {
  enum class Shape : std::uint8_t {
    /// Its text is not kept, as in XML.
    kLost,
    /// Its text is part of the document around it, and cannot be changed by itself.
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
  /// Then a comma parts it from the next record, not a line end.
  bool is_in_document = false;
  /// Whether its table puts every column in quotes.
  bool quotes_all = false;
  /// If it may have fewer columns than its header: how many that has.
  std::uint16_t columns = 0;
};

/// Where the cells of one grid are in a record's text.
struct Spelling {
  struct Place {
    std::uint32_t begin;
    std::uint32_t end;
  };
  /// 81, or 729 for pencil marks. None if they are not known.
  std::vector<Place> places;
  Candidates cells{};
  bool is_puzzle = false;
};

/// The text of each field that was asked for by name, if the record has it.
using Values = std::vector<std::optional<std::string>>;

struct Source {
  Form form;
  /// In a document, what comes and goes with the record: a comma, spaces, and perhaps a key.
  std::string_view lead;
  /// Without a final line end.
  std::string_view text;
};

}  // namespace sudoku::input
