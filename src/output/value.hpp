// What a command can say about a puzzle, apart from any format.
#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "sudoku/grid.hpp"
#include "text/buffer.hpp"

namespace sudoku::output {

/// The fact does not apply.
using Nothing = std::monostate;
struct Flag {
  bool is_set;
};
struct Number {
  std::uint64_t value;
  /// Whether counting stopped here.
  bool may_be_more = false;
};
struct Tenths {
  std::uint64_t value;
};
/// It may hold a file's name, so every format must keep it from being taken for anything else.
struct Text {
  std::string_view text;
};
/// Words of our own, with a space between them. In JSON they are an array.
struct List {
  std::string_view words;
};

struct Counted {
  std::string_view name;
  std::uint64_t count;
};
/// Names of our own: `naked pair:2/X-wing:1`, and in JSON an object.
struct Counts {
  std::span<const Counted> items;
};

/// It points to what it stands for.
using Value = std::variant<Nothing, Flag, Number, Tenths, Text, List, Counts, const Grid*>;

void write_number(std::uint64_t number, text::Buffer& out);

/// Safe on a line of plain text.
void write_plain(const Value& value, char blank, text::Buffer& out);
/// As a column of a table. It is quoted where that is needed, or where `is_quoted`.
void write_column(const Value& value, char blank, char delimiter, bool is_quoted,
                  text::Buffer& out);
void write_json(const Value& value, char blank, text::Buffer& out);

}  // namespace sudoku::output
