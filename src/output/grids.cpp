#include "output/grids.hpp"

#include "core/elimination.hpp"

namespace sudoku::output {
namespace {

using CellTexts = std::array<std::string, kCells>;

/// Returns the text of each cell, padded to the width of its column.
CellTexts texts_of(Puzzle puzzle, char blank) {
  std::array<std::size_t, kSide> widths{};
  CellTexts texts;
  for (Cell cell = 0; cell < kCells; ++cell) {
    texts[cell] = digits_name(puzzle.marks != nullptr ? (*puzzle.marks)[cell]
                                                      : set_of((*puzzle.givens)[cell]));
    if (texts[cell].empty()) texts[cell] = blank;
    widths[column_of(cell)] = std::max(widths[column_of(cell)], texts[cell].size());
  }
  for (Cell cell = 0; cell < kCells; ++cell) texts[cell].resize(widths[column_of(cell)], ' ');
  return texts;
}

/// Returns a cell's text with the spaces or brackets around it. If any cell has brackets, every
/// cell needs room on both sides. Otherwise a cell has a space only before it.
std::string framed(const CellTexts& texts, Cell cell, const Emphasis& emphasis) {
  const std::string text =
      emphasis.bold.has(cell) ? "\x1b[1;36m" + texts[cell] + "\x1b[0m" : texts[cell];
  if (emphasis.marked.has(cell)) return '[' + text + ']';
  return ' ' + text + (emphasis.marked.any() || cell % 3 == 2 ? " " : "");
}

/// In rows, a cell with no candidate would pass for a blank, and a lone list for two digits that
/// have run together. Returns whether it wrote the marks as a line for that reason.
bool write_as_line_if_ambiguous(Puzzle puzzle, char blank, text::Buffer& out) {
  if (puzzle.marks == nullptr) return false;
  const CandidateGrid& marks = *puzzle.marks;
  if (std::ranges::count(marks, 0) == 0 && std::ranges::count_if(marks, is_single) != kCells - 1) {
    return false;
  }
  write_line(marks, blank, out);
  out << '\n';
  return true;
}

/// Writes a box without emphasis. That is the common case, so it is done quickly, by filling in a
/// copy of an empty box.
void write_plain_box(const Grid& grid, char blank, text::Buffer& out) {
  constexpr std::string_view kRule = "+-------+-------+-------+\n";
  constexpr std::string_view kRow = "| . . . | . . . | . . . |\n";
  std::array<char, kCells> symbols;  // NOLINT(*-member-init): all are written at once
  write_symbols(grid, blank, symbols.data());
  char* line = out.extend(4 * kRule.size() + kSide * kRow.size());
#pragma GCC unroll 9
  for (std::size_t row = 0; row < kSide; ++row, line += kRow.size()) {
    if (row % 3 == 0) line = std::ranges::copy(kRule, line).out;
    std::memcpy(line, kRow.data(), kRow.size());
#pragma GCC unroll 9
    for (std::size_t column = 0; column < kSide; ++column) {
      line[2 * (1 + column + column / 3)] = symbols[cell_at(row, column)];
    }
  }
  std::ranges::copy(kRule, line);
}

}  // namespace

void write_line(const CandidateGrid& marks, char blank, text::Buffer& out) {
  char* symbol = out.extend(kCells * kSide);
  for (const DigitSet set : marks) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      *symbol++ = contains(set, digit) ? symbol_of(digit) : blank;
    }
  }
}

std::string line_of(Puzzle puzzle) {
  text::Buffer line;
  write_line(puzzle, '.', line);
  return std::string(line.view());
}

Cells given_cells(Puzzle puzzle) {
  return sudoku::given_cells(puzzle.givens != nullptr ? *puzzle.givens : givens_of(*puzzle.marks));
}

void write_rows(Puzzle puzzle, char blank, text::Buffer& out) {
  if (puzzle.givens != nullptr) {
    std::array<char, kCells> symbols;  // NOLINT(*-member-init): all are written at once
    write_symbols(*puzzle.givens, blank, symbols.data());
    for (Cell first = 0; first < kCells; first += kSide) {
      out << std::string_view(&symbols[first], kSide) << '\n';
    }
    return;
  }
  if (write_as_line_if_ambiguous(puzzle, blank, out)) return;
  const CellTexts texts = texts_of(puzzle, blank);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::string_view text = texts[cell];
    column_of(cell) + 1 < kSide ? out << text << ' '
                                : out << text.substr(0, text.find(' ')) << '\n';
  }
}

void write_box(Puzzle puzzle, char blank, const Emphasis& emphasis, text::Buffer& out) {
  if (puzzle.givens != nullptr && !(emphasis.bold | emphasis.marked).any()) {
    return write_plain_box(*puzzle.givens, blank, out);
  }
  if (write_as_line_if_ambiguous(puzzle, blank, out)) return;
  for (const std::string& line : draw_box(puzzle, emphasis, blank)) out << line << '\n';
}

void write_marks(Puzzle puzzle, char blank, const Emphasis& emphasis, text::Buffer& out) {
  const CandidateGrid marks =
      puzzle.marks != nullptr ? *puzzle.marks : pencil_marks_of(*puzzle.givens);
  write_box({.marks = &marks}, blank, emphasis, out);
}

std::vector<std::string> draw_box(Puzzle puzzle, const Emphasis& emphasis, char blank) {
  const CellTexts texts = texts_of(puzzle, blank);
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

}  // namespace sudoku::output
