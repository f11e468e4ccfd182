#include "text/read/line_layout.hpp"

#include <utility>

#include "text/format.hpp"
#include "text/read/common_line.hpp"
#include "text/read/groups.hpp"
#include "text/read/pairing.hpp"

namespace sudoku::text {
namespace {

/// A spreadsheet's row of cells, in which an empty column is a blank.
Field read_cell_columns(const Line& line, std::span<const std::string_view> columns) {
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::string_view column = columns[cell];
    if (column.size() > 1 || (column.size() == 1 && !is_cell_symbol(column[0]))) {
      const Fault fault{line.location_of(column.data()),
                        cell_name(cell) + " is not a digit or a blank"};
      return {.content = fault, .line = line.number(), .blanks = kCells};
    }
    grid[cell] = column.empty() ? kBlank : digit_of(column[0]);
  }
  return {grid, line.number()};
}

/// Only where no other blank is used, or a lost digit would pass for a blank.
std::optional<Field> read_sparse_cells(const Line& line, std::string_view text) {
  for (const char delimiter : {',', ';', '\t'}) {
    if (std::ranges::count(text, delimiter) != kCells - 1) continue;
    if (std::ranges::any_of(text, is_blank_symbol) || std::ranges::none_of(text, is_digit)) break;
    const std::vector<std::string_view> columns = columns_of(text, delimiter);
    if (columns.size() == kCells && std::ranges::any_of(columns, &std::string_view::empty)) {
      return read_cell_columns(line, columns);
    }
  }
  return std::nullopt;
}

std::vector<Field> unnamed_fields(const Line& line, std::string_view text) {
  if (2 * text.size() < kCells && !has(text, '+')) return {};  // too short, and no rounded number
  if (auto sparse = read_sparse_cells(line, text)) return {std::move(*sparse)};
  const std::vector<std::string_view> words = words_of(text);
  const std::vector<std::string_view> groups = grouped_grids(words);
  std::vector<Field> fields;
  for (const std::string_view group : groups) fields.push_back(read_field(line, group));
  bool is_record = !fields.empty();
  for (const std::string_view word : words) {
    const auto holds_word = [&](std::string_view group) {
      return word.data() >= group.data() && word.data() <= &group.back();
    };
    if (!may_be_grid(word) || std::ranges::any_of(groups, holds_word)) continue;
    // Enough to tell a line of many grids, however long it is.
    if (fields.size() < kSide) fields.push_back(read_field(line, word));
    is_record |= fields.back().is_surely_a_grid;
  }
  // Shorter fields count only beside a grid. Alone, they are for the reader of rows to judge.
  if (!is_record) fields.clear();
  return fields;
}

/// Whether a line with a full grid also has an empty first column, or the start of its puzzle.
bool has_lost_its_puzzle(std::string_view text, const Grid& solution) {
  const auto fits = [](char symbol, Digit digit) {
    return is_blank_symbol(symbol) || digit_of(symbol) == digit;
  };
  return has(",;", text[0]) || std::ranges::any_of(words_of(text), [&](std::string_view word) {
           return word.size() > 4 && word.size() < kCells &&
                  std::ranges::any_of(word, is_blank_symbol) &&
                  std::ranges::any_of(word, is_given_symbol) &&
                  std::equal(word.begin(), word.end(), solution.begin(), fits);
         });
}

/// The index of the puzzle among a common line's grids, if the short cut can tell.
std::optional<std::size_t> find_puzzle(const CommonLine& line, const Header* header,
                                       bool after_solution) {
  const auto is_full = [&](std::size_t i) {
    return std::memchr(line.grids[i].data(), kBlank, kCells) == nullptr;
  };
  if (header != nullptr) {
    const std::size_t puzzle = line.columns[0] == header->puzzle_column ? 0 : line.grid_count - 1;
    const std::size_t solution_column =
        line.grid_count == 2 ? line.columns[1 - puzzle] : Header::kNoColumn;
    if (line.column_count == header->roles.size() &&
        line.columns[puzzle] == header->puzzle_column &&
        solution_column == header->solution_column) {
      return puzzle;
    }
  } else if (line.grid_count == 1) {
    if (!after_solution && (line.size == kCells || !is_full(0))) return 0;
  } else if (is_full(1)) {
    return 0;
  } else if (is_full(0)) {
    return 1;
  }
  return std::nullopt;
}

/// The commonest lines of all: a puzzle and a line feed. Returns how many it took.
std::uint64_t take_bare_lines(std::string_view& text, std::uint64_t first_number, Batch& batch) {
  std::uint64_t number = first_number;
  std::string_view rest = text;
  for (; rest.size() > kCells && rest[kCells] == '\n'; rest.remove_prefix(kCells + 1)) {
    Record* record = batch.add_digits_and_dots(rest.data(), number);
    if (record == nullptr) break;
    batch.set_source(*record, rest.substr(0, kCells));
    ++number;
  }
  text = rest;
  return number - first_number;
}

}  // namespace

std::uint64_t LineLayout::take_common_lines(std::string_view& text, std::uint64_t first_number,
                                            Batch& batch) {
  if (next_header_) return 0;
  const Header* header = header_ && header_->names_a_column() ? &*header_ : nullptr;
  const char delimiter = header != nullptr ? header->delimiter : '\n';
  std::uint64_t number = first_number;
  if (header == nullptr && last_ == Shape::kPuzzleAlone) {
    number += take_bare_lines(text, number, batch);
  }
  std::string_view rest = text;
  CommonLine line;
  while (!rest.empty() && scan_common_line(rest, delimiter, line)) {
    const std::optional<std::size_t> puzzle =
        find_puzzle(line, header, last_ != Shape::kPuzzleAlone);
    // A CR at the very end may be half of a line end.
    if (!puzzle || rest.substr(line.size) == "\r") break;
    Record& record = batch.add(line.grids[*puzzle], number++);
    if (line.grid_count == 2) batch.supply(record, line.grids[1 - *puzzle]);
    last_ = shape_of(record, rest.substr(0, line.size));
    batch.set_source(record, rest.substr(0, line.size));
    const bool is_crlf = rest[line.size] == '\r' && rest[line.size + 1] == '\n';
    rest.remove_prefix(line.size + (is_crlf ? 2 : 1));
  }
  text = rest;
  return number - first_number;
}

std::vector<std::string_view> LineLayout::table_row(const Line& line) const {
  const std::optional<Header>& header = current_header();
  if (!header) return {};
  std::vector<std::string_view> columns = columns_of(line.plain(), header->delimiter);
  if (columns.size() != header->roles.size()) columns.clear();
  return columns;
}

std::vector<Field> LineLayout::named_fields(const Line& line,
                                            std::span<const std::string_view> columns) const {
  const Header& header = *current_header();
  if (header.first_cell_column != Header::kNoColumn) {
    return {read_cell_columns(line, columns.subspan(header.first_cell_column))};
  }
  std::vector<Field> fields;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Role role = header.roles[i];
    std::vector<Field> found = unnamed_fields(line, columns[i]);
    const bool is_solution = role == Role::kSolution && !columns[i].empty() &&
                             !is_solution_count(header.names[i], columns[i]);
    if (found.empty() && (role == Role::kPuzzle || is_solution)) {
      found.push_back(read_field(line, columns[i]));
    }
    for (Field& field : found) {
      field.role = role;
      fields.push_back(std::move(field));
    }
  }
  return fields;
}

std::vector<Field> LineLayout::fields_of(const Line& line, std::string_view text) const {
  const std::vector<std::string_view> columns = table_row(line);
  const std::optional<Header>& header = current_header();
  if (header && header->first_cell_column != Header::kNoColumn && columns.empty() &&
      std::ranges::count(text, header->delimiter) > 40) {
    const Fault fault{{line.number()},
                      say("{} columns, but the header has {}",
                          columns_of(text, header->delimiter).size(), header->roles.size())};
    return {{fault, line.number()}};
  }
  const auto is_empty = [](std::string_view column) { return trim(column, "-:").empty(); };
  if (columns.size() < 2 || std::ranges::all_of(columns, is_empty) || !header->names_a_column()) {
    return unnamed_fields(line, text);
  }
  return named_fields(line, columns);
}

LineLayout::Shape LineLayout::shape_of(const Record& record, std::string_view text) {
  if (record.supplied == Record::Supplied::kNothing) return Shape::kPuzzleAlone;
  return text.size() == 2 * kCells + 1 && text[kCells] == ',' ? Shape::kTwoColumns
                                                              : Shape::kWithSolution;
}

void LineLayout::add(const Line& line, std::vector<Field> fields, Batch& batch) {
  if (next_header_) {
    const bool is_confirmed =
        !table_row(line).empty() || next_header_->solution_column != Header::kNoColumn;
    if (is_confirmed) header_ = std::move(next_header_);
    next_header_.reset();
    if (is_confirmed && std::exchange(announced_, header_->source) != announced_) {
      batch.add_header(announced_, line.number());
    }
  }
  const std::string_view text = trim(line.plain());
  // Without a header, the line before shows what is missing from one with a grid and scraps.
  const bool has_scraps =
      fields.size() == 1 && fields[0].role == Role::kUnknown && text.size() > kCells;
  const bool has_second_column = has_scraps && text.find(',') == kCells &&
                                 text.rfind(',') == kCells && text.size() > kCells + 1;
  if (has_scraps && fields[0].is_full() &&
      (last_ != Shape::kPuzzleAlone ||
       has_lost_its_puzzle(text, std::get<Grid>(fields[0].content)))) {
    fields[0].role = Role::kSolution;
  } else if (has_second_column && last_ == Shape::kTwoColumns) {
    fields.push_back(read_field(line, text.substr(kCells + 1)));
    fields.back().role = Role::kSolution;
  }
  Record& record = add_record(fields, batch);
  batch.set_source(record, line.source());
  if (record.is_puzzle() && record.supplied != Record::Supplied::kDamagedSolution) {
    last_ = shape_of(record, line.plain());
  }
}

bool LineLayout::take_header(const Line& line) {
  std::optional<Header> header = read_header(line);
  // In a table, a line of mere words is a record that has lost its puzzle.
  if (!header || (!header->names_a_column() && !table_row(line).empty())) return false;
  next_header_ = std::move(header);
  return true;
}

void LineLayout::forget_header() {
  header_ = next_header_ = std::nullopt;
  last_ = Shape::kPuzzleAlone;
}

}  // namespace sudoku::text
