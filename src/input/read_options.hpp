#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "input/source.hpp"

namespace sudoku::input {

/// How much of the input's own text a command needs. Each level includes those before it.
enum class Keep : std::uint8_t {
  kNothing,
  /// The text of headers, and of records that have their lines to themselves.
  kLines,
  /// The original line ends, and whole JSON documents.
  kDocuments,
  /// A warning if the other fields of a record cannot be kept, as in XML.
  kFields,
  /// The place of every cell of every grid, so that the grids can be replaced.
  kCells,
};

/// The container that the user has declared with `--from`.
enum class From : std::uint8_t { kCsv, kTsv, kJson, kXml, kText };
inline constexpr auto kFromNames =
    std::to_array<std::string_view>({"csv", "tsv", "json", "xml", "text"});

/// What a command asks of the reader.
struct ReadOptions {
  /// A field that the command will add to each record. No record may have it yet, unless it is to
  /// be overwritten.
  struct NewField {
    std::string fact;
    std::string name;
  };

  Keep keep = Keep::kNothing;
  /// The reader works out the container and the delimiter unless these declare them.
  std::optional<From> from;
  std::optional<char> delimiter;
  /// Each is a column's name or number, a key or a dotted path. If empty, the usual names apply.
  std::string puzzle_field;
  std::string solution_field;
  /// The fields whose text the command needs, as `--verify` does.
  std::vector<std::string> value_fields;
  /// Whether an input that lacks the named fields is read as if none had been named.
  bool names_are_optional = false;
  std::vector<NewField> new_fields;
  /// If this exists, a record may have new fields already, and they are overwritten. The reader
  /// keeps each table's list of such columns here, because the rows that point to it outlive their
  /// header.
  std::shared_ptr<std::set<ReplacedColumns>> replaced_columns;
  /// Whether each line is exactly one record.
  bool by_lines = false;
  /// Whether the records are the solutions of puzzles in another file.
  bool solutions_only = false;
  /// Whether `+3` in a grid that stands alone is part of a player's solution, and not a given.
  bool splits_entries = false;
  /// Whether to warn if only some of the puzzles come with a solution. Plain text has no place that
  /// a solution could be missing from, so it counts only if the reader is to be strict.
  bool doubts_missing_solutions = false;
  bool is_strict = false;

  bool declares_table() const { return from == From::kCsv || from == From::kTsv; }
};

}  // namespace sudoku::input
