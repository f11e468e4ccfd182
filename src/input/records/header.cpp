#include "input/records/header.hpp"

#include "input/grids/one_line.hpp"
#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"

namespace sudoku::input {
namespace {

/// More than a label or a stroke of a rule.
bool is_name(std::string_view name) {
  return name.size() > 1 && std::ranges::any_of(name, [](char symbol) {
           return !is_separator(symbol) && !is_cell_symbol(symbol) && symbol != '+';
         });
}

/// These names say too little in JSON, where they often wrap a whole document.
Role role_of_column(std::string name) {
  const Role role = role_named(name);
  for (char& symbol : name) symbol |= 0x20;
  if (is_among(name, "output response completion")) return Role::kSolution;
  return name == "input" ? Role::kPuzzle : role;
}

/// Finds 81 different names in a row that end in a digit, such as `r1c1` to `r9c9` or `0` to `80`.
std::vector<std::size_t> find_cell_columns(std::span<const std::string> names) {
  std::vector<std::size_t> firsts;
  for (std::size_t column = 0, run = 0; column < names.size(); ++column) {
    const std::string& name = names[column];
    const bool is_new = std::ranges::count(names.subspan(column - run, run), name) == 0;
    run = !name.empty() && is_digit(name.back()) && is_new ? run + 1 : 0;
    if (run < kCells) continue;
    firsts.push_back(column + 1 - kCells);
    run = 0;
  }
  return firsts;
}

}  // namespace

char likely_delimiter(std::string_view line) {
  return std::ranges::max({',', ';', '\t', '|'}, {}, [&](char delimiter) {
    bool is_quoted = false;
    return std::ranges::count_if(line, [&](char symbol) {
      is_quoted = is_quoted != (symbol == '"');
      return symbol == delimiter && !is_quoted;
    });
  });
}

bool Header::names_a_grid() const {
  return !first_cells.empty() || std::ranges::count(roles, Role::kUnknown) < std::ssize(roles);
}

Fields Header::fields_of(std::span<const Column> columns, Sink& sink) const {
  Window& window = sink.window;
  Fields fields;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::string_view value = value_of(columns[i]);
    const Span span = window.span_of(value);
    if (std::ranges::count(first_cells, i) > 0) {
      Cells cells;
      const Location where = window.locate(span.begin);
      for (const Column& column : columns.subspan(i, kCells)) {
        const Span cell = window.span_of(value_of(column));
        cells.add_value(value_of(column), cell, window.locate(cell.begin));
      }
      const bool is_left_empty = std::ranges::count(cells.marks, ',', &Mark::blank) == kCells;
      if (!is_left_empty || roles[i] != Role::kSolution)
        add_named(fields, {cells.field(where.line)}, roles[i], names[i]);
      i += kCells - 1;
      continue;
    }
    const bool is_meant = (roles[i] == Role::kPuzzle && first_cells.empty()) ||
                          is_meant_as_solution(roles[i], names[i], value);
    Fields grids = grids_in_value({value, window.locate(span.begin), span.begin}, is_meant, true);
    // An id that resembles a piece of a puzzle counts for nothing beside a named one.
    if (grids.empty() && roles[i] == Role::kUnknown &&
        columns[i].text.find_first_of("\r\n") == value.npos) {
      sink.vary({window.span_of(columns[i].text),
                 columns[i].is_quoted ? Stretch::Kind::kQuotedColumn : Stretch::Kind::kColumn,
                 columns[i].is_quoted ? '\n' : delimiter});
    }
    add_named(fields, std::move(grids), roles[i], names[i]);
  }
  return fields;
}

std::optional<Header> read_header(const Line& line, std::string_view source) {
  const std::string_view text = line.plain();
  const auto is_wordy = [](char symbol) { return symbol > '@' && symbol != '|'; };
  if ((text.size() < 2 * kCells && std::ranges::none_of(text, is_wordy)) ||
      std::ranges::any_of(line.words(), may_be_grid) ||
      std::ranges::any_of(line.words(), is_piece_of_puzzle)) {
    return std::nullopt;
  }
  Header header{.source = std::string(source), .delimiter = likely_delimiter(text)};
  for (const Column& column : split_row(source, header.delimiter).columns) {
    header.roles.push_back(role_of_column(header.names.emplace_back(value_of(column))));
  }
  header.first_cells = find_cell_columns(header.names);
  if (!header.first_cells.empty()) return header;
  const auto is_data = [](std::string_view name) {
    return !name.empty() && (is_digit(name[0]) || name[0] == '.');
  };
  if (std::ranges::any_of(header.names, is_data) || !grids_in_line(line, text).empty())
    return std::nullopt;
  if (std::ranges::count_if(header.names, is_name) >= 2) return header;
  // With one name it is a title, unless that is just the word for the puzzles, as in `n,puzzle`.
  const bool is_one_word = std::ranges::all_of(trim(text, " \t\",;#"), is_letter) ||
                           (header.names.size() > 1 && !has(text, ' '));
  return is_one_word && std::ranges::count(header.roles, Role::kPuzzle) > 0 ? std::optional(header)
                                                                            : std::nullopt;
}

}  // namespace sudoku::input
