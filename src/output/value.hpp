// A value is one thing that a command says about a puzzle, such as its count or its level. It has a
// type, so that each format can write it in its own way.
#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "core/cells.hpp"
#include "logic/profile.hpp"
#include "text/buffer.hpp"

namespace sudoku::output {

/// The value of a fact that does not apply to the puzzle.
using Nothing = std::monostate;

struct Flag {
  bool is_set;
};

struct Number {
  std::uint64_t value;
  /// This is set if counting stopped at a limit. Plain text then has a "+" after the number.
  bool may_be_more = false;
};

/// A large number that is known to a few digits. It is written like `6.671e+21`.
struct Approximation {
  double value;
};

/// A number from 0 to 1, which is written with four decimals.
struct Share {
  double value;
};

/// A number with one decimal, such as a score.
struct Tenths {
  std::uint64_t value;
};

/// Text may quote the input or a file's name, so every format escapes it.
struct Text {
  explicit Text(std::string_view content) : text(content) {}

  std::string text;
};

/// In plain text these look like `naked pair:2/X-wing:1`, and in JSON they are an object.
using TechniqueCounts = std::span<const logic::TechniqueCount>;

/// `Cells` are written as their names, such as `r1c5 r2c1`, which in JSON are an array. A value
/// does not own its counts or its grid.
using Value = std::variant<Nothing, Flag, Number, Approximation, Share, Tenths, Text, Cells,
                           TechniqueCounts, const Grid*>;

void write_number(std::uint64_t number, text::Buffer& out);

inline constexpr std::size_t kLongestDigitLine = 3;
/// Writes a number below ten as `write_plain` would, and a line end. Returns the end of the line.
/// It has no branch, because whether a count has reached its limit cannot be predicted.
inline char* write_digit_line(Number number, char* line) {
  line[0] = static_cast<char>('0' + number.value);
  line[1] = '+';
  line += number.may_be_more ? 3 : 2;
  line[-1] = '\n';
  return line;
}

/// Writes a value for a line of plain text. In all three functions, a grid's blanks become `blank`.
void write_plain(const Value& value, char blank, text::Buffer& out);
/// Writes a value as a column of a table. It gets quotes if it needs them, or if `is_quoted` is
/// set.
void write_column(const Value& value, char blank, char delimiter, bool is_quoted,
                  text::Buffer& out);
void write_json(const Value& value, char blank, text::Buffer& out);

}  // namespace sudoku::output
