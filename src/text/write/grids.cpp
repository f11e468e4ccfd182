#include "text/write/grids.hpp"

namespace sudoku::text {
namespace {

using CellTexts = std::array<std::string, kCells>;

/// Each padded to the width of its column.
CellTexts texts_of(const Candidates& marks) {
  std::array<std::size_t, kSide> widths{};
  CellTexts texts;
  for (Cell cell = 0; cell < kCells; ++cell) {
    texts[cell] = marks[cell] == 0 ? "." : digits_name(marks[cell]);
    widths[column_of(cell)] = std::max(widths[column_of(cell)], texts[cell].size());
  }
  for (Cell cell = 0; cell < kCells; ++cell) texts[cell].resize(widths[column_of(cell)], ' ');
  return texts;
}

/// Brackets need room on both sides of every cell. Without any, a cell has a space before it only.
std::string framed(const CellTexts& texts, Cell cell, const Emphasis& emphasis) {
  const std::string text =
      emphasis.bold[cell] ? "\x1b[1;36m" + texts[cell] + "\x1b[0m" : texts[cell];
  if (emphasis.marked[cell]) return '[' + text + ']';
  return ' ' + text + (emphasis.marked.any() || cell % 3 == 2 ? " " : "");
}

std::vector<std::string> draw(const CellTexts& texts, const Emphasis& emphasis) {
  std::string rule = "+";
  for (Cell cell = 0; cell < kSide; ++cell) {
    rule.append(framed(texts, cell, {.marked = emphasis.marked}).size(), '-');
    if (cell % 3 == 2) rule += '+';
  }
  std::vector<std::string> lines{rule};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (column_of(cell) == 0) lines.emplace_back("|");
    lines.back() += framed(texts, cell, emphasis);
    if (cell % 3 == 2) lines.back() += '|';
    if (cell % (3 * kSide) == 3 * kSide - 1) lines.push_back(rule);
  }
  return lines;
}

}  // namespace

void write_line(const Candidates& marks, Buffer& out) {
  char* symbol = out.extend(kCells * kSide);
  for (const DigitSet set : marks) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      *symbol++ = contains(set, digit) ? symbol_of(digit) : '.';
    }
  }
}

void write_rows(const Grid& grid, Buffer& out) {
  std::array<char, kCells> symbols;
  write_digits_and_dots(grid, symbols.data());
  for (Cell first = 0; first < kCells; first += kSide) {
    out << std::string_view(&symbols[first], kSide) << '\n';
  }
}

void write_rows(const Candidates& marks, Buffer& out) {
  const CellTexts texts = texts_of(marks);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::string_view text = texts[cell];
    if (column_of(cell) + 1 < kSide) {
      out << text << ' ';
    } else {
      out << text.substr(0, text.find(' ')) << '\n';
    }
  }
}

std::vector<std::string> draw_box(const Grid& grid, const Emphasis& emphasis) {
  CellTexts texts;
  for (Cell cell = 0; cell < kCells; ++cell) texts[cell] = symbol_of(grid[cell]);
  return draw(texts, emphasis);
}

std::vector<std::string> draw_box(const Candidates& marks, const Emphasis& emphasis) {
  return draw(texts_of(marks), emphasis);
}

}  // namespace sudoku::text
